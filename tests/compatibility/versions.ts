import { readdirSync } from 'node:fs'
import { join } from 'node:path'

export const fixtures = join(import.meta.dirname, 'fixtures')

/** The operator whose files the next `npm run fixtures` records. */
export const sample = join(fixtures, 'next/operator')

/** Those that have fixtures, oldest first. */
export const versions = readdirSync(fixtures)
  .filter((name) => /^\d/.test(name))
  .sort((one, other) => one.localeCompare(other, 'en', { numeric: true }))
