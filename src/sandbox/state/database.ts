import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync, type SQLInputValue, type StatementSync } from 'node:sqlite'

export interface Database {
  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined
  all<Row>(sql: string, ...values: SQLInputValue[]): Row[]
  run(sql: string, ...values: SQLInputValue[]): { changes: number; id: number }
  /** Runs several statements, without values. */
  exec(sql: string): void
  /** All or nothing, and may be nested. `work` is synchronous, so no other call runs inside it. */
  transaction<Result>(work: () => Result): Result
  close(): void
}

/** Opens `sandbox.db` in the folder, or a database in memory. */
export function openDatabase(folder?: string): Database {
  if (folder) mkdirSync(folder, { recursive: true })
  // The timeout lets a preview and a lone sandbox share one folder.
  const sqlite = new DatabaseSync(folder ? join(folder, 'sandbox.db') : ':memory:', {
    timeout: 5000,
  })
  try {
    sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL')
  } catch (error) {
    sqlite.close()
    throw error
  }

  const statements = new Map<string, StatementSync>()
  function prepared(sql: string): StatementSync {
    const statement = statements.get(sql) ?? sqlite.prepare(sql)
    statements.set(sql, statement)
    return statement
  }

  return {
    get: <Row>(sql: string, ...values: SQLInputValue[]) =>
      prepared(sql).get(...values) as Row | undefined,
    all: <Row>(sql: string, ...values: SQLInputValue[]) => prepared(sql).all(...values) as Row[],
    run(sql, ...values) {
      const { changes, lastInsertRowid } = prepared(sql).run(...values)
      return { changes: Number(changes), id: Number(lastInsertRowid) }
    },
    exec: (sql) => sqlite.exec(sql),
    transaction(work) {
      const nested = sqlite.isTransaction
      sqlite.exec(nested ? 'SAVEPOINT step' : 'BEGIN IMMEDIATE')
      try {
        const result = work()
        sqlite.exec(nested ? 'RELEASE step' : 'COMMIT')
        return result
      } catch (error) {
        // SQLite rolls back by itself on some errors, such as a full disk.
        if (sqlite.isTransaction)
          sqlite.exec(nested ? 'ROLLBACK TO step; RELEASE step' : 'ROLLBACK')
        throw error
      }
    },
    close() {
      if (sqlite.isOpen) sqlite.close()
    },
  }
}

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
