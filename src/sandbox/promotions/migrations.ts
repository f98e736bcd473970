import type { Migrations } from '#sandbox/state/database.ts'

export const promotionsMigrations: Migrations = {
  'promotions/entries': `
    CREATE TABLE notices_read (
      member INTEGER NOT NULL REFERENCES members,
      notice TEXT NOT NULL,
      PRIMARY KEY (member, notice)
    ) STRICT;
    CREATE TABLE promotion_entries (
      member INTEGER NOT NULL REFERENCES members,
      promotion TEXT NOT NULL,
      remarks TEXT,
      last_posting INTEGER NOT NULL,
      at INTEGER NOT NULL,
      PRIMARY KEY (member, promotion)
    ) STRICT;`,
}
