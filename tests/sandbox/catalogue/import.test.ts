import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, expect, test } from 'vitest'
import { defaultVendors } from '#contract/categories.ts'
import { InputError } from '#contract/input-error.ts'
import { listCategory } from '#gateway/categories.ts'
import { readCatalogue } from '#sandbox/catalogue/import.ts'
import { visit } from '#tests/sandbox/game/visit.ts'

const folder = mkdtempSync(join(tmpdir(), 'games-'))
afterAll(() => rmSync(folder, { recursive: true }))

function read(content, name = 'games.csv') {
  writeFileSync(join(folder, name), content)
  return readCatalogue(join(folder, name))
}

async function refusal(content, name) {
  const error = await read(content, name).catch((thrown) => thrown)
  expect(error).toBeInstanceOf(InputError)
  return error.message.replaceAll(join(folder, '/'), '')
}

const encodings = [
  (text) => text,
  (text) => `\ufeff${text}`,
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
]

test('however a spreadsheet saves the games, they are the same games', async () => {
  const word = fc.constantFrom('Café', 'Koi,', '"Big"', 'a;b', '007', 'King’s', '<b>', 'x|y')
  const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '))
  const saving = fc.record({
    names: fc.uniqueArray(name, { minLength: 1, maxLength: 5 }),
    separator: fc.constantFrom(',', ';', '\t'),
    end: fc.constantFrom('\n', '\r\n', '\r'),
    above: fc.constantFrom([], ['sep=@'], ['Our games; May, 2025', '@@']),
    header: fc.constantFrom(['provider', 'notes', 'name'], [' PROVIDER ', 'Notes', 'Game Name']),
    gap: fc.constantFrom([], [''], ['@@']),
    encode: fc.constantFrom(...encodings),
  })
  const property = fc.asyncProperty(
    saving,
    async ({ names, separator, end, above, header, gap, encode }) => {
      const rows = names.flatMap((each) => [
        `Acme@"two${end}lines"@"${each.replaceAll('"', '""')}"`,
        ...gap,
      ])
      const text = [...above, header.join('@'), ...rows].join(end).replaceAll('@', separator)
      const catalogue = await read(encode(text))
      expect(catalogue.games.map((game) => game.name)).toEqual(names)
      const json = JSON.stringify(names.map((each) => ({ name: each, provider: 'Acme' })))
      expect(catalogue).toEqual(await read(json, 'games.json'))
    },
  )
  await fc.assert(property, { seed: 2, numRuns: 150 })
})

test('every bad row is named by its line, with the value and the fix', async () => {
  const rows = [
    'Games',
    'name,provider,type,image',
    '"Two\r\nlines",Acme',
    '',
    'A,,Slotz',
    'B,Acme,,b.png',
    'two lines,ACME',
    'C,D,E,F,G',
  ]
  expect(await refusal(rows.join('\r\n'))).toMatchInlineSnapshot(`
    "games.csv:6  provider is empty for "A". Give its provider's name or code.
    games.csv:6  type "Slotz" is not a game type. Use one of RNG, FISH, PVP, LIVE, SPORTS, ESPORTS, LOTT, ELOTT, COCKFIGHT, or leave it empty for RNG.
    games.csv:7  image "b.png" is not an address. Start it with https:// or /, or leave it empty for generated art.
    games.csv:8  "two lines" by ACME is already on line 3. Remove or rename one.
    games.csv:9  "G" is past the header's last column. Put quotes around a value that contains ","."
  `)
  expect(
    await refusal('{"games":[\n{"name":"A"},\n7,\n{"name":{},"provider":"P"}]}', 'games.json'),
  ).toMatchInlineSnapshot(`
    "games.json:2  provider is empty for "A". Give its provider's name or code.
    games.json:3  7 is not a game. Write { "name": "…", "provider": "…" }.
    games.json:4  name is {}. Write it as text, in quotes."
  `)
})

test.each([
  ['name,provider\nA,B\n"C,D\nE,F', 'games.csv:3  A quote'],
  ['title,studio\nA,B', 'games.csv:1  No row has both'],
  ['name,provider,Name\nA,B,C', 'games.csv:1  Two columns mean "name"'],
  ['\n```csv\nname,provider\nA,B\n```', 'games.csv:2  This is a Markdown code fence'],
  ['name,provider\n', 'lists no games'],
  ['PK\x03\x04\x14\0\x01\0', 'is a workbook'],
  ['[{"name":"A",\n“provider”:"B"}]', 'games.csv:2  Not valid JSON'],
])('%j is refused with its cause', async (content, cause) => {
  expect(await refusal(content)).toContain(cause)
})

test('a missing file is named', async () => {
  await expect(readCatalogue(join(folder, 'none.csv'))).rejects.toThrow('none.csv  does not exist')
})

test('a game keeps its id when rows move', async () => {
  const before = await read('name,provider\nA,P\nB,P')
  const after = await read('name,provider\nC,Q\nB,P\nA,P')
  expect(after.games.slice(1).map(({ id }) => id)).toEqual(
    before.games.map(({ id }) => id).reverse(),
  )
})

test('each row shows in its category', async () => {
  const catalogue = await read(`name,provider,type,classification
    Pot\0,Acme,,ｊｐ.
    Arena,Zed,e-sports
    Ring,Zed,Cockfight
    Match,Zed,sports
    Keno,Zed,ELOTTO`)
  const { sandbox, gateway } = visit({ catalogue })
  const expected = {
    JACKPOT: ['Pot by Acme'],
    ESPORTS: ['Arena by Zed'],
    COCKFIGHT: ['Ring by Zed'],
    SPORTS: ['Match by Zed'],
    ELOTT: ['Keno by Zed'],
    NEW: ['Match by Zed', 'Keno by Zed'],
    HOT: expect.arrayContaining(['Pot by Acme']),
  }
  for (const [category, names] of Object.entries(expected)) {
    const { items } = await listCategory(gateway, { vendors: defaultVendors }, category, {
      page: 1,
      pageSize: 9,
    })
    expect(
      items.map((game) => `${game.name} by ${game.providerName}`),
      category,
    ).toEqual(names)
  }
  sandbox.close()
})

test('the classifications hot and new choose those lists', async () => {
  const { games } = await read('name,provider,classification\nA,P,New\nB,P,"HOT, JP"')
  expect(games).toMatchObject([
    { hot: false, isNew: true, classifications: [] },
    { hot: true, isNew: false, classifications: ['JP'] },
  ])
})

test.each([
  ['games.csv', 'name,provider,type,image\n"Koi, Big",Acme,FISH,/a.png\r\nCup,Bet Co,esports,\n'],
  [
    'games.json',
    '{"games":[\n{"name":"Koi","provider":"Acme","classification":["hot"]},\n{"name":7,"provider":"B"}]}',
  ],
])('any damage to %s gives sound games or a located refusal', (name, text) => {
  const marks = fc.string({ unit: fc.constantFrom(...'{}[]",;:\t\\/\r\n \0é\ufeff'), maxLength: 3 })
  const junk = fc.oneof(marks.map(Buffer.from), fc.uint8Array({ maxLength: 3 }))
  const bytes = Buffer.from(text)
  const property = fc.asyncProperty(
    fc.nat(bytes.length),
    fc.nat(12),
    junk,
    async (at, cut, put) => {
      const damaged = Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)])
      const result = await read(damaged, name).catch((error) => error)
      if (result instanceof Error) {
        expect(result).toBeInstanceOf(InputError)
        for (const line of result.message.replaceAll(join(folder, name), '').split('\n')) {
          expect(line).toMatch(/^(:[1-9]\d*)? {2}\S/)
          expect(line).not.toMatch(/undefined|\[object /)
        }
        return
      }
      const { games, providers } = result
      expect(new Set(games.map(({ id }) => id)).size).toBe(games.length)
      for (const game of games) {
        expect(game.name).toMatch(/^[^\s\p{Cc}](\P{Cc}*\S)?$/u)
        expect(providers.map(({ code }) => code)).toContain(game.provider)
      }
    },
  )
  return fc.assert(property, { seed: 2, numRuns: 150 })
})

const clean = 'name,provider,type,classification,image\nKoi,Acme,LIVE,"JP,BG",/k.png\n'

test.each([
  [
    "another system's headings",
    clean.replace(/.*/, 'Title,Vendor,Game Type,Classification,Image URL'),
  ],
  [
    'notes in its headings',
    clean.replace('provider,type', 'Provider Name (required),type（可选）'),
  ],
  ['a title beside the name', clean.replace('image', 'image,title').replace('png', 'png,Big Koi')],
  ['a full-width comma', clean.replace('JP,BG', 'JP，BG')],
  ['a cell of two lines', clean.replace('JP,BG', 'JP\nBG')],
  ['a type in words', clean.replace('LIVE', 'Live Casino')],
  ['the Ctrl+Z of joined files', `${clean}\x1a`],
])('a file with %s gives the same games', async (_, text) => {
  expect(await read(text)).toEqual(await read(clean))
})

test.each([
  ['Koi,#N/A', `provider is "#N/A", a spreadsheet's error`],
  ['#NAME?,Acme', `name is "#NAME?", a spreadsheet's error`],
  ['????,Acme', 'name "????" has lost letters'],
  ['R?ng V?ng,Acme', 'name "R?ng V?ng" has lost letters'],
  ['"Koi,Acme"', '"Koi,Acme" is all in one cell'],
])('the row %s, which a spreadsheet has spoilt, is refused', async (row, fault) => {
  const rows = `name,provider\nDeal or No Deal?,Acme\n${row}\n`
  expect(await refusal(rows)).toMatch(new RegExp(`^games.csv:3  ${RegExp.escape(fault)}[^\\n]+$`))
})
