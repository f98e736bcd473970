import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { parts, styleTokens } from '#contract/styles.ts'
import { themeCss } from '#generator/theme/css.ts'
import { themeOf } from '#tests/generator/theme/theme-of.ts'

const read = (file) => readFileSync(file, 'utf8')
const sorted = (names) => [...new Set(names)].sort()

/** The names in the first column of the table under a heading. */
function documented(heading) {
  const [section] = read('docs/theming.md').split(`### ${heading}\n`)[1].split('\n#')
  return sorted(
    section
      .match(/^\|[^|]*/gm)
      .join()
      .match(/(?<=`)[\w-]+(?=`)/g),
  )
}

test('the parts in the views are those that are listed and documented', () => {
  const marked = globSync('src/{features,parts,shell,ui}/**/*.{tsx,astro}').flatMap(
    (file) => read(file).match(/(?<=\bpart="|'data-part': ')[\w-]+/g) ?? [],
  )
  expect(sorted(marked)).toEqual(sorted(parts))
  expect(documented('Parts')).toEqual(sorted(parts))
})

test('each public token is defined and documented', () => {
  const names = styleTokens.map((name) => `--${name}`)
  const defined = read('src/styles/tokens.css') + themeCss(themeOf())
  expect(names.filter((name) => !defined.includes(`${name}:`))).toEqual([])
  expect(documented('Tokens')).toEqual(sorted(names))
})
