import { readdirSync } from 'node:fs'
import { join } from 'node:path'

export const fixtures = join(import.meta.dirname, 'fixtures')

/** Those that have fixtures, oldest first. */
export const versions = readdirSync(fixtures)
  .filter((name) => /^\d/.test(name))
  .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }))
