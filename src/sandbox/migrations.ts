import { agencyMigrations } from './agency/migrations.ts'
import { authMigrations } from './auth/migrations.ts'
import { cashierMigrations } from './cashier/migrations.ts'
import { clubMigrations } from './club/migrations.ts'
import { finderMigrations } from './finder/migrations.ts'
import { gameMigrations } from './game/migrations.ts'
import { profileMigrations } from './profile/migrations.ts'
import { promotionsMigrations } from './promotions/migrations.ts'
import { saferMigrations } from './safer/migrations.ts'
import { coreMigrations } from './state/core-migrations.ts'
import type { Migrations } from './state/database.ts'

/** Every area's migrations. They run in this order, so an area follows those it refers to. */
export const migrations: Migrations = {
  ...coreMigrations,
  ...gameMigrations,
  ...authMigrations,
  ...finderMigrations,
  ...promotionsMigrations,
  ...profileMigrations,
  ...agencyMigrations,
  ...cashierMigrations,
  ...saferMigrations,
  ...clubMigrations,
}
