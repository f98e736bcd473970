import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { parseArguments } from '#cli/arguments.ts'
import { commands } from '#cli/commands.ts'
import { openSandbox } from '#cli/open-sandbox.ts'
import { readCatalogue } from '#sandbox/catalogue/import.ts'

const folder = mkdtempSync(join(tmpdir(), 'games-'))
afterAll(() => rmSync(folder, { recursive: true }))
const games = join(folder, 'games.csv')

function read(content, encoding) {
  writeFileSync(games, content)
  return readCatalogue(games, encoding)
}

/** A file whose third line has a title of these bytes. */
const titled = (hex) =>
  Buffer.concat([
    Buffer.from('name,provider\r\nKoi,Acme\r\n'),
    Buffer.from(hex, 'hex'),
    Buffer.from(',Acme\r\n'),
  ])

test.each([
  ['gbk', 'b2c6c9f1', '财神'],
  // The last byte of these two is a backslash in ASCII.
  ['big5', 'b05dafabb35c', '財神許'],
  ['Shift_JIS', 'b1955c', 'ｱ表'],
  ['windows-874', 'b9e9d3', 'น้ำ'],
  // Tones are saved as combining marks.
  ['windows-1258', 'd061ec205669eaf274', '\u0110\u00e1 Vi\u1ec7t'],
  ['windows-1252', '436166e992732080', 'Café’s €'],
])('%s is refused until it is named, and then reads as UTF-8 does', async (encoding, hex, name) => {
  await expect(read(titled(hex))).rejects.toThrow(
    /games\.csv:3 {2}This line is not UTF-8 text\..*"CSV UTF-8".*--encoding/,
  )
  const sandbox = await openSandbox([], { games, encoding })
  const { catalogue } = sandbox.state
  sandbox.close()
  expect(catalogue.games[1].name).toBe(name)
  expect(catalogue).toEqual(await read(titled(Buffer.from(name).toString('hex'))))
})

test.each([
  ['one bad byte', Buffer.concat([Buffer.from('name,provider\rĐá,A\r'), Buffer.of(0xe9)])],
  ['half a character', titled('b2'), 'gbk'],
  ['a byte that the code page lacks', titled('81'), 'windows-1252'],
  ['a Hong Kong character that Node lacks', titled('8862'), 'big5'],
  ['a Korean syllable that Node lacks', titled('8c63'), 'euc-kr'],
])('%s is refused by its line', async (_, content, encoding) => {
  await expect(read(content, encoding)).rejects.toThrow('games.csv:3  This line is not')
})

test('UTF-16 needs its mark or its name, and a mark outranks a name', async () => {
  const text = 'name,provider\nKoi,Acme'
  const clean = await read(text)
  await expect(read(Buffer.from(text, 'utf16le'))).rejects.toThrow('--encoding')
  expect(await read(Buffer.from(text, 'utf16le'), 'utf-16le')).toEqual(clean)
  expect((await read('\ufeffname,provider\n财神,A', 'gbk')).games[0].name).toBe('财神')
})

test('every command that takes --games takes --encoding, and checks it', async () => {
  const taking = []
  for (const [name, { load }] of Object.entries(commands)) {
    const { command } = await load()
    if (!command.flags.games) continue
    taking.push(name)
    const parse = (line) => parseArguments(line.split(' '), command)
    expect(parse('--encoding GBK --games a').flags.encoding).toBe('GBK')
    expect(() => parse('--games a --encoding ansi')).toThrow('"ansi" is not an encoding')
    expect(() => parse('--encoding gbk')).toThrow('--encoding is only for --games')
  }
  expect(taking).toEqual([
    'start',
    'studio',
    'dev',
    'validate',
    'build',
    'preview',
    'smoke',
    'sandbox',
  ])
})

const by = (...providers) =>
  read(`name,provider\n${providers.map((each, row) => `Game ${row},"${each}"`).join('\n')}`)

test.each([
  [['Ａｃｍｅ', 'Acme.', 'Acme', 'ACME'], 'ACME', 'Acme'],
  [['Acme, Inc.', 'Acme Inc'], 'ACME_INC', 'Acme Inc'],
  [['Play’n GO', "Play'n GO", 'Playn GO'], 'PLAYN_GO', 'Playn GO'],
  [['P.G. Soft', 'PG-Soft', 'PG Soft'], 'PG-SOFT', 'PG-Soft'],
  [['Acme Inc.'], 'ACME_INC.', 'Acme Inc.'],
  [['ＪＬ'], 'JL', 'JL'],
  [['金龙。', '金龙'], '金龙', '金龙'],
  [['น้ำ™'], 'น้ำ™', 'น้ำ™'],
])('%j is one provider', async (spellings, code, name) => {
  const { games, providers } = await by(...spellings)
  expect(providers).toMatchObject([{ code, name }])
  expect(games.map(({ provider }) => provider)).toEqual(spellings.map(() => code))
})

test('names that differ by a mark, a character or a sign stay apart', async () => {
  const names = ['ป่า', 'ป้า', 'ปา', '金龙', '金龍', 'Rồng', 'Rong', 'A', 'A+', 'A#', '?', '!']
  expect((await by(...names)).providers.map(({ name }) => name)).toEqual(names)
})

test('a game listed under two spellings of its provider is a repeat', async () => {
  await expect(read('name,provider\nKoi,Acme\nKoi,Acme.')).rejects.toThrow('already on line 2')
})

test('games keep their released ids, however their provider is spelt', async () => {
  const { games } = await by('Acme', 'Acme.', 'Ａｃｍｅ')
  expect(games.map(({ id }) => id)).toEqual(['231252410913853', '88025997464959', '32211877475653'])
})
