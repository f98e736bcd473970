import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { routes } from '#contract/routes.ts'

test('docs/screens.md lists every route', () => {
  const cells = readFileSync('docs/screens.md', 'utf8').match(/^\| \/m\/[^|]+/gm)
  const listed = cells.flatMap((cell) => cell.replaceAll('/m/', '').split(/[|,?\s]+/))
  const paths = Object.values(routes).map(({ path }) => path)
  expect(paths.filter((path) => !listed.includes(path))).toEqual([])
})
