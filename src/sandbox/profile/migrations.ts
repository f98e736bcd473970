import type { Migrations } from '#sandbox/state/migrate.ts'

export const profileMigrations: Migrations = {
  'profile/config': `
    CREATE TABLE switched_off (merchant TEXT PRIMARY KEY, flags TEXT NOT NULL) STRICT;`,
}
