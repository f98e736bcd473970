import type { Migrations } from '#sandbox/state/database.ts'

export const cashierMigrations: Migrations = {
  'cashier/operations': `
    CREATE TABLE operations (
      member INTEGER NOT NULL REFERENCES members,
      key TEXT NOT NULL,
      status TEXT NOT NULL CHECK (status IN ('done', 'refused', 'void')),
      terms TEXT,
      answer TEXT,
      at INTEGER NOT NULL,
      PRIMARY KEY (member, key)
    ) STRICT;`,
  'cashier/payments': `
    CREATE TABLE provider_wallets (
      member INTEGER NOT NULL REFERENCES members,
      provider TEXT NOT NULL,
      balance INTEGER NOT NULL CHECK (balance >= 0),
      PRIMARY KEY (member, provider)
    ) STRICT;
    CREATE TABLE deposits (
      id INTEGER PRIMARY KEY,
      member INTEGER NOT NULL REFERENCES members,
      kind TEXT NOT NULL,
      amount INTEGER NOT NULL,
      status TEXT NOT NULL,
      ticket TEXT NOT NULL UNIQUE,
      language TEXT NOT NULL,
      return_path TEXT NOT NULL,
      at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX deposits_by_member ON deposits (member, id);
    CREATE TABLE payout_accounts (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      member INTEGER NOT NULL REFERENCES members,
      kind TEXT NOT NULL,
      institution TEXT NOT NULL COLLATE NOCASE,
      holder TEXT NOT NULL,
      number TEXT NOT NULL,
      UNIQUE (member, institution, number)
    ) STRICT;
    CREATE TABLE withdrawals (
      id INTEGER PRIMARY KEY,
      member INTEGER NOT NULL REFERENCES members,
      account TEXT NOT NULL,
      amount INTEGER NOT NULL,
      cancelled INTEGER NOT NULL DEFAULT 0,
      at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX withdrawals_by_member ON withdrawals (member, id);`,
  'cashier/identity': `
    CREATE TABLE identity_checks (
      member INTEGER PRIMARY KEY REFERENCES members,
      readable INTEGER NOT NULL,
      at INTEGER NOT NULL
    ) STRICT;`,
  'cashier/number-types': 'ALTER TABLE payout_accounts ADD COLUMN number_type TEXT',
  'cashier/rejections': 'ALTER TABLE withdrawals ADD COLUMN rejected INTEGER NOT NULL DEFAULT 0',
  'cashier/branches': 'ALTER TABLE payout_accounts ADD COLUMN branch TEXT',
}
