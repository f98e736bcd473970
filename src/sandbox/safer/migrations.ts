import type { Migrations } from '#sandbox/state/migrate.ts'

export const saferMigrations: Migrations = {}
