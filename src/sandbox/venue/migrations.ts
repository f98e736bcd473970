import type { Migrations } from '#sandbox/state/migrate.ts'

export const venueMigrations: Migrations = {}
