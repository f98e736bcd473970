import { gameMigrations } from './game/migrations.ts'
import { coreMigrations } from './state/core-migrations.ts'
import type { Migrations } from './state/migrate.ts'

/** Every area's migrations. They run in this order, so an area follows those it refers to. */
export const migrations: Migrations = {
  ...coreMigrations,
  ...gameMigrations,
}
