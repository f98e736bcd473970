import type { Migrations } from '#sandbox/state/migrate.ts'

export const promotionsMigrations: Migrations = {}
