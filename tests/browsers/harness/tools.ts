// The packages that only this tier needs. No other install fetches them.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'

const folder = join(import.meta.dirname, '../tools')

export const requireTool = createRequire(join(folder, 'package.json'))

export const findProgram = (...names) =>
  names
    .flatMap((name) => `${process.env.PATH}`.split(delimiter).map((each) => join(each, name)))
    .find(existsSync)

/** The arguments of `test.skip`. npm writes this record last, so a broken install has none. */
export const lacksTools = () => [
  !existsSync(join(folder, 'node_modules/.package-lock.json')),
  'the WebDriver client is not installed (npm run test:browsers installs it, or says why it cannot)',
]
