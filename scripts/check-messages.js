// Holds every language, or those named, to English: the site's messages and the sandbox's content.
import { globSync, readFileSync } from 'node:fs'
import { languages } from '#contract/locales.ts'
import { declarationFaults } from './messages/areas.js'
import { languageFaults, unusedFaults } from './messages/faults.js'

const read = (file) => readFileSync(file, 'utf8')
const table = (path) => JSON.parse(read(`${path}.json`))
/** The texts that a language writes just as English does. */
const loanwords = table('scripts/messages/loanwords')

const asked = process.argv.length > 2 ? process.argv.slice(2) : languages
const faults = []
for (const root of ['src/locales', 'src/sandbox/content']) {
  const english = table(`${root}/en`)
  for (const language of asked) {
    const found = languageFaults(
      language,
      table(`${root}/${language}`),
      english,
      loanwords[language],
    )
    faults.push(...found.map((fault) => `${root}/${language}.json: ${fault}`))
  }
}
if (asked.includes('en')) {
  const source = globSync(['src/**/*.{ts,tsx,astro}', 'schemas/gateway/*.yaml'])
    .map(read)
    .join('\n')
  faults.push(
    ...declarationFaults(table('src/locales/en')),
    ...unusedFaults(table('src/locales/en'), source).map(
      (fault) => `src/locales/en.json: ${fault}`,
    ),
  )
}

console.log(
  faults.length > 0 ? faults.join('\n') : `The messages of ${asked.length} languages are complete.`,
)
process.exitCode = faults.length > 0 ? 1 : 0
