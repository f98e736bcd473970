import type { Migrations } from '#sandbox/state/migrate.ts'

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
}
