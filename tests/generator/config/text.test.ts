import { describe, expect, test } from 'vitest'
import { readLayer } from '#generator/config/layers.ts'
import { brandFormat, follow, marketFormat } from '#generator/config/schema.ts'
import { toPlain } from '#generator/config/tree.ts'
import { keyName } from '#generator/config/wording.ts'
import { isFileKind } from '#generator/content/values.ts'
import { freeText, market, unsafeLinks, wording } from '#tests/hostile.ts'
import { live, load, minimal, reportOn, svg } from './folder.ts'

/** Every place in a schema that takes a string, with a file that fills it. */
function* places(schema, path = [], wrap = (value) => value) {
  const rule = follow(schema)
  const { type, items, properties = {}, additionalProperties: others, propertyNames } = rule
  const under = (key) => (value) => wrap({ [key]: value })
  if (rule.then) yield* places(rule.then, path, wrap)
  else if (rule.enum || [type].flat().includes('string')) yield { path, rule, fileWith: wrap }
  // What a value by language holds is of the same kind as the value.
  if (isFileKind(rule.definition)) return
  // Every list takes the same sections, so those of one are enough.
  for (const { then } of (path[0] === 'pages' && rule.allOf) || []) {
    const section = then.properties.type.const
    for (const place of places(then, path, (value) => wrap({ type: section, ...value }))) {
      yield { ...place, section }
    }
  }
  if (items) yield* places(items, [...path, 0], (value) => wrap([value]))
  for (const [key, child] of Object.entries(properties)) {
    yield* places(child, [...path, key], under(key))
  }
  // An environment holds the same keys once more.
  if (!others || path[0] === 'environments') return
  const names = follow(propertyNames ?? {})
  const key = names.enum ? 'en' : (names.examples?.[0] ?? 'key')
  yield* places(others, [...path, key], under(key))
}

/** A file with one value in one place: whether that is refused by name, and what is kept. */
async function tried(format, { path, fileWith }, value) {
  const { root, faults } = await readLayer('a.json', format, JSON.stringify(fileWith(value)))
  const refused = faults.some(({ message }) => message.startsWith(`${keyName(path)} is `))
  return { refused, kept: root && valueAt(toPlain(root), path) }
}

const valueAt = (file, path) =>
  path.reduce((value, step) => value?.[step] ?? value?.[String(step).toUpperCase()], file)

/** A text by language stands for the same text without one. */
const holdsMarkup = (sample, path) => JSON.stringify(valueAt(sample, path))?.includes('</script>')

/** A section's setting may be in any section of that type, and a sign-up field's in any field. */
function isSampled(sample, { path, section }) {
  if (path.join('.').startsWith('signUp.fields.')) {
    return Object.values(sample.signUp.fields).some((it) => holdsMarkup(it, path.slice(3)))
  }
  if (!section) return holdsMarkup(sample, path)
  const list = valueAt(sample, path.slice(0, 3))
  return list.some((it) => it.type === section && holdsMarkup(it, path.slice(4)))
}

/** These must name a file, a profile or a zone that exists, and reach no page as typed. */
const lookedUp = [
  'extends',
  'extends.0',
  'logo',
  'gateway.adapter',
  'market',
  'timeZone',
  'theme.fonts.body',
  'theme.fonts.heading',
]

describe.each([
  ['brand', brandFormat, { ...freeText, messages: { en: { key: wording } } }, 150],
  ['market', marketFormat, market, 10],
])('every string of a %s file', (_, format, sample, least) => {
  const all = [...places(format.schema)]
  async function taking(values, among = all) {
    const found = []
    for (const place of among) {
      for (const value of values) {
        if (!(await tried(format, place, value)).refused) found.push(place)
      }
    }
    return [...new Set(found)]
  }
  const named = (found) =>
    found.map(({ path, section }) => path.join('.') + (section ? ` of ${section}` : ''))

  test('refuses markup, or is in the hostile sample that the build is tested with', async () => {
    expect(all.length).toBeGreaterThan(least)
    const open = await taking([wording])
    const untested = open.filter(
      (place) => !isFileKind(place.rule.definition) && !isSampled(sample, place),
    )
    expect(named(untested).filter((name) => !lookedUp.includes(name))).toEqual([])
  })

  test('refuses control characters and half an emoji', async () => {
    expect(named(await taking(['a\0b', 'a\u001bb', 'a\u0085b', 'a\ud83db', 'a\uffffb']))).toEqual(
      [],
    )
  })

  test('is free text, or refuses a link that runs or leads nowhere', async () => {
    const closed = all.filter(({ rule }) => rule.pattern || rule.enum)
    const broken = ['https://<script>', 'https://a:b/', 'https://user@example.test/', '//a.test']
    expect(named(await taking([...unsafeLinks, ...broken], closed))).toEqual([])
  })
})

test('the settings of sections are among those strings', () => {
  const found = [...places(brandFormat.schema)].map(({ section, path }) => `${section} ${path[4]}`)
  expect(found).toEqual(expect.arrayContaining(['games ids', 'games title', 'links items']))
})

test('an address that reaches a header or a host file holds nothing that could end it', async () => {
  const addresses = [...places(brandFormat.schema)].filter(
    ({ rule }) => rule.definition === 'address',
  )
  expect(addresses.length).toBeGreaterThan(4)
  for (const place of addresses) {
    for (const mark of ' \n\r\t"\'`<>;,$&#?:*{}\\') {
      for (const typed of [`https://a${mark}b.test`, `https://a.test/a${mark}b`]) {
        const { refused, kept } = await tried(brandFormat, place, typed)
        if (!refused) expect(kept, typed).toMatch(/^https:\/\/[\w.~%/-]+$/)
      }
    }
  }
})

test.each(lookedUp)('markup in %s is an error', async (name) => {
  const { fileWith } = [...places(brandFormat.schema)].find(({ path }) => path.join('.') === name)
  const { brands, report } = await load({ 'acme.json': { ...minimal, ...fileWith(wording) } })
  expect(brands).toEqual([])
  expect(report).toContain('</script>')
})

test('markup in a key is an error, in every table', async () => {
  const table = (value) => ({ [wording]: value })
  const report = await reportOn({
    ...live,
    gateway: {
      ...live.gateway,
      ...{ paths: table('/wps/a'), languages: table('a'), sessionTypes: table('member') },
    },
    features: table(true),
    launch: { providers: table('tab') },
    rules: { notices: [{ text: table('a') }] },
    messages: { ...table({}), EN: table('a') },
    environments: table({}),
  })
  expect(report.split('\n').filter((line) => line.includes('</script>'))).toHaveLength(9)
})

test('a host that scripts load from must be encrypted', async () => {
  const gateway = {
    ...live.gateway,
    adapterOrigins: ['http://bots.test', 'https://bots.test:99999'],
  }
  const { brands, report } = await load({ 'acme.json': { ...live, gateway } })
  expect(brands).toEqual([])
  expect(report).toContain('adapterOrigins has "http://bots.test", which is not encrypted')
  expect(report).toContain('adapterOrigins has "https://bots.test:99999", which is not a web')
})

test.each([
  ['<text y="6">Acme</text>', true],
  ['<!-- <text>Acme</text> --><title>Acme</title>', false],
])('a logo with %s is warned of: %s', async (part, warned) => {
  const { brands, report } = await load({
    'acme.json': { ...minimal, logo: 'acme/logo.svg' },
    'acme/logo.svg': svg.replace('</svg>', `${part}</svg>`),
  })
  expect(brands).toHaveLength(1)
  expect(/warning: logo .* Convert the text to outlines/.test(report)).toBe(warned)
})
