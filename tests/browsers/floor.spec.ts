// The journeys in `old-webkit` find only what they run. This reads all the scripts that a site ships.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'playwright/test'
import { lackingNames, tables } from './harness/floor.ts'
import { lacksTools } from './harness/tools.ts'

test.skip(...lacksTools())

/** Each is used only where the browser has it. */
const allowed = {
  captureStackTrace: 'ofetch, jose and Firebase ask first',
  fromBase64: 'jose asks first',
  toBase64: 'jose asks first',
  startViewTransition: 'React calls it only for a view that asks for one',
}

function shippedCode() {
  const site = join(String(process.env.LOBBYKIT_OUT), 'volt/m')
  const scripts = readdirSync(site, { recursive: true }).filter((name) => name.endsWith('.js'))
  const read = (name) => readFileSync(join(site, name), 'utf8')
  const inline = read('home/index.html').match(/<script>.*?<\/script>/gs)
  return [...scripts.map(read), ...inline].join('\n')
}

/** How each lacking name would be written. A method counts if nothing supported has its name. */
function spellings(browser) {
  const { api, javascript } = tables()
  const lacking = lackingNames(browser)
  const known = new Set(lacking.map(String))
  const supported = new Set(
    Object.entries({ ...api, ...javascript.builtins }).flatMap(([name, entry]) =>
      known.has(name) ? [] : Object.keys(entry).filter((key) => !known.has(`${name},${key}`)),
    ),
  )
  return lacking.flatMap(([name, member]) => {
    if (!member) return `new ${name}(`
    const isDistinct = !supported.has(member) && !known.has(name) && /[A-Z]/.test(member)
    return [`${name}.${member}`, ...(isDistinct ? [`.${member}(`] : [])]
  })
}

/** An iterator's helpers have the names of an array's methods. */
const iteratorHelper =
  /\.(?:(?:keys|values|entries)\(\)|matchAll\([^()]*\))\.(?:drop|every|filter|find|flatMap|forEach|map|reduce|some|take|toArray)\(/g
const setMethod = /\.(?:union|intersection|difference|symmetricDifference)\(/g

for (const browser of ['safari_ios', 'chrome_android']) {
  test(`the scripts use nothing that the oldest ${browser} lacks`, () => {
    const code = shippedCode()
    const used = new Set(code.match(/\b[A-Z]\w+\.\w+/g))
    for (const pattern of [/\.\w+\(/g, /new \w+\(/g]) {
      for (const text of code.match(pattern)) used.add(text)
    }
    const found = new Set([
      ...spellings(browser).filter((text) => used.has(text)),
      ...[iteratorHelper, setMethod].flatMap((pattern) => code.match(pattern) ?? []),
    ])
    expect([...found].filter((text) => !Object.hasOwn(allowed, /(\w+)\(?$/.exec(text)[1]))).toEqual(
      [],
    )
  })
}
