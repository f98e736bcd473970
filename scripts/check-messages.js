// Holds every language, or those named, to English: the site's messages and the sandbox's content.
import { existsSync, globSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { languages } from '#contract/locales.ts'
import { languageFaults, unusedFaults } from './messages/faults.js'

const read = (file) => readFileSync(file, 'utf8')

function table(folder) {
  const entries = globSync(`${folder}/*.json`).flatMap((file) =>
    Object.entries(JSON.parse(read(file))).map(([key, text]) => [
      `${basename(file, '.json')}.${key}`,
      text,
    ]),
  )
  return Object.fromEntries(entries)
}

const asked = process.argv.length > 2 ? process.argv.slice(2) : languages
const faults = []
for (const root of ['src/locales', 'src/sandbox/content']) {
  const english = table(`${root}/en`)
  for (const language of asked) {
    const list = `src/locales/${language}/loanwords.txt`
    const loanwords = existsSync(list) ? read(list).split('\n') : []
    const found = languageFaults(language, table(`${root}/${language}`), english, loanwords)
    faults.push(...found.map((fault) => `${root}/${language}: ${fault}`))
  }
}
if (asked.includes('en')) {
  const source = globSync(['src/**/*.{ts,tsx,astro}', 'schemas/gateway/*.yaml'])
    .map(read)
    .join('\n')
  faults.push(
    ...unusedFaults(table('src/locales/en'), source).map((fault) => `src/locales/en: ${fault}`),
  )
}

console.log(
  faults.length > 0 ? faults.join('\n') : `The messages of ${asked.length} languages are complete.`,
)
process.exitCode = faults.length > 0 ? 1 : 0
