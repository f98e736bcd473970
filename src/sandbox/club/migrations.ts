import type { Migrations } from '#sandbox/state/database.ts'

export const clubMigrations: Migrations = {
  'club/orders': `
    CREATE TABLE orders (
      id INTEGER PRIMARY KEY,
      member INTEGER NOT NULL REFERENCES members,
      item TEXT NOT NULL,
      points INTEGER NOT NULL,
      at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX orders_by_member ON orders (member, id);`,
  'club/inbox': `
    CREATE TABLE inbox (
      id INTEGER PRIMARY KEY,
      member INTEGER NOT NULL REFERENCES members,
      kind TEXT NOT NULL,
      read INTEGER NOT NULL DEFAULT 0,
      deleted INTEGER NOT NULL DEFAULT 0,
      at INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX inbox_by_member ON inbox (member, id);`,
  'club/payment-passwords': `
    CREATE TABLE payment_passwords (
      member INTEGER PRIMARY KEY REFERENCES members,
      hash TEXT NOT NULL
    ) STRICT;`,
}
