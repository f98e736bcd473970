// Holds the message areas that features declare to what their scripts can show.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messagesIn, sharedAreas } from '#contract/messages.ts'
import { declared, labelsFor } from '#integration/features.ts'
import { keyStarts, plural } from './faults.js'

const read = (file) => readFileSync(file, 'utf8')

/** A named overlay comes with every message, and so do the reality check after a game and a wide window's extras. */
const bringsItsOwn =
  /\/(confirm|language-picker|side-menu)\.tsx$|\/after-game\.ts$|\/wide\/extras\.tsx$/

/** Our own modules that `text` imports, at once or later, for more than their types. */
function importsOf(file, text = read(file)) {
  const found = text.matchAll(/(?:^import (?!type )[^']*|import\()'(#\w+\/|\.\/)([^']+\.tsx?)'/gm)
  return Array.from(found, ([, start, rest]) =>
    start === './' ? join(dirname(file), rest) : join('src', start.slice(1), rest),
  )
}

/** The files of the components that an `.astro` file hydrates, itself or through one beside it. */
function islandsIn(file) {
  const text = read(file)
  const names = Array.from(text.matchAll(/<(\w+)[^<]*?\sclient:/g), ([, name]) => name)
  const lines = text.match(/^import [^']*'[^']+'/gm) ?? []
  const wanted = lines.filter((line) => names.some((name) => line.match(/\w+/g).includes(name)))
  const beside = Array.from(text.matchAll(/^import \w+ from '\.\/(.+\.astro)'/gm), ([, name]) =>
    islandsIn(join(dirname(file), name)),
  )
  return [...importsOf(file, wanted.join('\n')), ...beside.flat()]
}

/** The keys that a script spells, starts in a template, or raises as an error's code. */
function keysIn(script, english) {
  const starts = keyStarts(script)
  const spelt = new Set(script.match(/(?<=')[a-z]+\.[\w.-]+(?=')/g))
  return Object.keys(english).filter(
    (key) =>
      spelt.has(key.replace(plural, '')) ||
      spelt.has(key.split('.error.')[1]) ||
      starts.some((start) => key.startsWith(start) && !key.slice(start.length).includes('error.')),
  )
}

const scanned = new Map()

/** Each key that these scripts can show, with a file that names it. */
function keysReached(entries, english) {
  const files = new Set(entries)
  const keys = new Map()
  for (const file of files) {
    if (!scanned.has(file)) scanned.set(file, [importsOf(file), keysIn(read(file), english)])
    const [imports, own] = scanned.get(file)
    for (const next of imports) if (!bringsItsOwn.test(next)) files.add(next)
    for (const key of own) keys.set(key, file)
    if (!/import \{[^}]*\bentries\b.*'virtual:menu'/.test(read(file))) continue
    for (const label of labelsFor(['menu'])) keys.set(label, file)
  }
  return keys
}

/** `used` maps keys to files. `areas` are the declared ones, and `given` those that come anyway. */
export function areaFaults(used, english, areas, given = []) {
  const shipped = messagesIn(english, [...areas, ...labelsFor(areas), ...given])
  const needed = Object.fromEntries(used)
  for (const key in messagesIn(english, given)) delete needed[key]
  return [
    ...[...used]
      .filter(([key]) => !(key in shipped))
      .map(([key, file]) => `lacks '${key.replace(plural, '')}' or its area, used in ${file}`),
    ...areas
      .filter((area) => Object.keys(messagesIn(needed, [area])).length === 0)
      .map((area) => `does not need '${area}'`),
  ]
}

export function declarationFaults(english) {
  const ofView = (view) => keysReached(islandsIn(`src/features/${view}.astro`), english)
  const shell = ['src/integration/page-script.ts', 'src/integration/island-client.tsx']
  const everywhere = keysReached([...shell, ...islandsIn('src/shell/page.astro')], english)
  const parts = [
    ...Object.entries(declared.routes).map(([name, route]) => [`the route ${name}`, route]),
    ...Object.entries(declared.sections).map(([name, section]) => [`the section ${name}`, section]),
  ]
  return [
    ...areaFaults(everywhere, english, sharedAreas).map(
      (fault) => `src/contract/messages.ts: sharedAreas ${fault}`,
    ),
    ...parts.flatMap(([name, { feature, screen, view, messages = [] }]) =>
      areaFaults(ofView(screen ?? view), english, messages, sharedAreas).map(
        (fault) => `src/features/${feature}/feature.ts: "messages" of ${name} ${fault}`,
      ),
    ),
  ]
}
