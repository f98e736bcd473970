import type { Migrations } from '#sandbox/state/database.ts'

export const agencyMigrations: Migrations = {
  'agency/contracts': `
    CREATE TABLE contract_answers (
      agent INTEGER NOT NULL REFERENCES members,
      kind TEXT NOT NULL,
      accepted INTEGER NOT NULL,
      at INTEGER NOT NULL,
      PRIMARY KEY (agent, kind)
    ) STRICT;`,
  'agency/commission': `
    ALTER TABLE contract_answers ADD COLUMN paid_until INTEGER NOT NULL DEFAULT 0;`,
}
