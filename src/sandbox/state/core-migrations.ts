import type { Migrations } from './database.ts'

/** Times are epoch milliseconds and money is minor units, in every table. */
export const coreMigrations: Migrations = {
  'core/members': `
    CREATE TABLE merchants (code TEXT PRIMARY KEY, seeded INTEGER NOT NULL) STRICT;
    CREATE TABLE members (
      id INTEGER PRIMARY KEY,
      merchant TEXT NOT NULL,
      username TEXT NOT NULL COLLATE NOCASE,
      password TEXT,
      type INTEGER NOT NULL,
      nickname TEXT,
      created INTEGER NOT NULL,
      last_login INTEGER,
      UNIQUE (merchant, username)
    ) STRICT;
    CREATE TABLE sessions (
      hash TEXT PRIMARY KEY,
      member INTEGER NOT NULL REFERENCES members,
      expires INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX sessions_by_expiry ON sessions (expires);`,
  'core/ledger': `
    CREATE TABLE ledger (
      id INTEGER PRIMARY KEY,
      member INTEGER NOT NULL REFERENCES members,
      amount INTEGER NOT NULL,
      balance INTEGER NOT NULL CHECK (balance >= 0),
      kind TEXT NOT NULL,
      reference TEXT NOT NULL,
      game TEXT,
      at INTEGER NOT NULL,
      UNIQUE (member, reference)
    ) STRICT;
    CREATE INDEX ledger_by_member ON ledger (member, id);
    CREATE INDEX ledger_by_kind ON ledger (kind, id);`,
  'core/tickets': `
    CREATE TABLE tickets (
      hash TEXT PRIMARY KEY,
      session TEXT NOT NULL REFERENCES sessions ON DELETE CASCADE,
      game TEXT NOT NULL,
      language TEXT NOT NULL,
      back_url TEXT,
      expires INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX tickets_by_session ON tickets (session);`,
  'core/outbox': `
    CREATE TABLE outbox (
      id INTEGER PRIMARY KEY,
      merchant TEXT NOT NULL,
      channel TEXT NOT NULL,
      recipient TEXT NOT NULL,
      subject TEXT,
      text TEXT NOT NULL,
      at INTEGER NOT NULL
    ) STRICT;`,
}
