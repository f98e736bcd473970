import type { Database } from './database.ts'

/** SQL by name, `<area>/<what>`. A released migration is never edited or renamed: add another. */
export type Migrations = Record<`${string}/${string}`, string>

/** Applies, by name, those not yet recorded. Names let areas grow without sharing a counter. */
export function migrate(db: Database, migrations: Migrations): void {
  db.transaction(() => {
    db.exec('CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY) STRICT')
    const applied = db.all<{ name: string }>('SELECT name FROM migrations').map(({ name }) => name)
    const unknown = applied.filter((name) => !Object.hasOwn(migrations, name))
    if (unknown.length > 0) {
      throw new Error(`it was written by a newer lobbykit, which added ${unknown.join(', ')}`)
    }
    for (const [name, sql] of Object.entries(migrations)) {
      if (applied.includes(name)) continue
      db.exec(sql)
      db.run('INSERT INTO migrations (name) VALUES (?)', name)
    }
  })
}
