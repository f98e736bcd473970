import { cpSync, globSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parse } from 'csv-parse/sync'
import { stringify } from 'csv-stringify/sync'
import { describe, expect, test } from 'vitest'
import { locales } from '#contract/locales.ts'
import { loadBrands } from '#generator/config/load.ts'
import { brandFile, folderOf, liveSettings, runHere } from './support.ts'

const picture = readFileSync('brands/breeze/sail.webp')
const stock = (tag) => JSON.parse(readFileSync(`src/locales/${tag}.json`, 'utf8'))
const TEXT = 'Current text'
const CHECK = 'Check (do not edit)'

const contents = (folder) =>
  Object.fromEntries(
    globSync('**/*', { cwd: folder })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name, readFileSync(join(folder, name), 'latin1')]),
  )

/** A project with the brand `jade`. `settings` may be its file's whole text. */
function project(settings = {}, files = {}) {
  const jade = (more) => brandFile('jade', { languages: ['EN', 'VI', 'RU'], ...more })
  const cwd = folderOf({
    'brands/jade.json': typeof settings === 'string' ? settings : jade(settings),
    'brands/a.webp': picture,
    'brands/b.webp': picture,
    ...files,
  })
  const run = (...args) => runHere(['messages', ...args], { cwd })
  const read = (name) => readFileSync(join(cwd, name), 'utf8')
  const write = (name, content) => writeFileSync(join(cwd, name), content)
  const it = {
    cwd,
    run,
    read,
    write,
    own: () => JSON.parse(read('brands/jade.json')),
    become: (more) => write('brands/jade.json', JSON.stringify(jade(more))),
    async exported(language = 'VI', name = 'out.csv', ...flags) {
      const result = await run('export', 'jade', '--language', language, '--to', name, ...flags)
      expect(result).toMatchObject({ status: 0, stderr: '' })
      return name.endsWith('.csv') ? parse(read(name), { bom: true, columns: true }) : read(name)
    },
    /** Takes rows, or a file's content. Whatever it does must leave a valid brand, or no trace. */
    async imported(given, name = 'in.csv', ...flags) {
      write(name, Array.isArray(given) ? stringify(given, { header: true }) : given)
      const before = contents(join(cwd, 'brands'))
      const result = await run('import', 'jade', name, ...flags)
      if (result.status === 0) expect((await runHere(['validate'], { cwd })).status).toBe(0)
      else expect(contents(join(cwd, 'brands'))).toEqual(before)
      return result
    },
  }
  return it
}

const find = (rows, key) => rows.find((row) => row.Key === key || row.Key.startsWith(`${key}:`))
const rowOf = (rows, key) => rows.indexOf(find(rows, key)) + 2
const withTexts = (rows, texts) => {
  const keys = new Map(Object.entries(texts).map(([key, text]) => [find(rows, key).Key, text]))
  return rows.map((row) => (keys.has(row.Key) ? { ...row, [TEXT]: keys.get(row.Key) } : row))
}
const banners = [
  { image: 'a.webp', alt: 'Spring fair' },
  { image: 'b.webp', alt: { EN: 'Night games', VI: 'Trò chơi đêm' } },
]

test('export and import change no byte of any demo brand, in any language or format', async () => {
  const cwd = folderOf()
  cpSync('brands', join(cwd, 'brands'), { recursive: true })
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'))
  const before = contents(join(cwd, 'brands'))
  const { brands } = await loadBrands({ dir: 'brands' })
  expect(brands).toHaveLength(5)
  for (const { id, public: site } of brands) {
    for (const { wire } of site.languages.map((tag) => locales[tag])) {
      for (const name of [`${id}-${wire}.csv`, `${id}-${wire}.xlf`]) {
        await runHere(['messages', 'export', id, '--language', wire, '--to', name], { cwd })
        // Without its checks, every text of the file is compared with the brand's.
        const bare = readFileSync(join(cwd, name), 'utf8').replace(/[\w/-]+ ✓ [\da-f.]+'?/g, '')
        writeFileSync(join(cwd, `bare-${name}`), bare)
        for (const file of [name, `bare-${name}`]) {
          expect(
            await runHere(['messages', 'import', id, file, '--language', wire], { cwd }),
          ).toEqual({
            status: 0,
            stdout: `Nothing differs from the ${wire} of ${id}.\n`,
            stderr: '',
          })
        }
      }
    }
  }
  expect(contents(join(cwd, 'brands'))).toEqual(before)
}, 240_000)

describe('export', () => {
  test('says what each text is, where it shows and what its placeholders mean', async () => {
    const jade = project({ banners, messages: { EN: { 'shell.register': 'Join now' } } })
    const rows = await jade.exported()
    expect(jade.read('out.csv')).toMatch(
      /^\ufeff"Key","English","Current text","Where it shows",.*\r\n/,
    )
    expect(find(rows, 'shell.register')).toMatchObject({
      English: 'Join now',
      [TEXT]: stock('vi')['shell.register'],
      'Where it shows': 'Any screen',
    })
    expect(find(rows, 'paycode.copy')['Where it shows']).toBe('Deposit')
    expect(find(rows, 'shell.ageNo').Notes).toBe(
      '{{age}} becomes the minimum age. Keep it as written.',
    )
    expect(find(rows, 'brand.banners.2.alt')).toMatchObject({
      English: 'Night games',
      [TEXT]: 'Trò chơi đêm',
      'Where it shows': 'Banners',
    })
  })

  test('has the plural forms of the language, each with its numbers', async () => {
    const jade = project()
    const forms = async (language) =>
      (await jade.exported(language, `${language}.csv`))
        .filter(({ Key }) => Key.startsWith('finder.games_'))
        .map(({ Key, Notes }) => `${Key.split('_')[1]}: ${Notes.split(' {{')[0]}`)
    expect(await forms('VI')).toEqual(['other: For any number.'])
    expect(await forms('RU')).toEqual([
      'one: For these numbers: 1, 21, 31, 41, 51…',
      'few: For these numbers: 2, 3, 4, 22, 23…',
      'many: For these numbers: 0, 5, 6, 7, 8…',
      'other: For these numbers: fractions, such as 1.5.',
    ])
  })

  test('has every message that the site can show, and none of a feature that it lacks', async () => {
    const keysOf = async (settings) => (await project(settings).exported('EN')).map((it) => it.Key)
    const missing = (keys) => [
      ...new Set(
        Object.keys(stock('en')).flatMap((key) => (keys.includes(key) ? [] : key.split('.')[0])),
      ),
    ]
    const tracking = { gtm: 'GTM-ABC1234' }
    const pages = { about: { title: 'About', sections: ['hot'] } }
    expect(missing(await keysOf({ features: { CBS3: true }, tracking, pages }))).toEqual([])
    expect(missing(await keysOf({}))).toEqual(['chat', 'consent', 'schedule'])
    expect(missing(await keysOf(liveSettings('https://api.example')))).toContain('demo')
  })

  test('has the brand’s own wording of a feature that it lacks', async () => {
    const rows = await project({ messages: { VI: { 'chat.all': 'Hết' } } }).exported()
    expect(rows.filter(({ Key }) => Key.startsWith('chat.'))).toMatchObject([
      { Key: 'chat.all', [TEXT]: 'Hết', 'Where it shows': 'Nowhere at present' },
    ])
  })

  test('no cell starts as a formula or a number, and each comes back as it was', async () => {
    const texts = [
      '=1+1',
      '+84 now',
      '-50%',
      '@jade',
      "'Tis",
      "'=x",
      "''",
      '24/7',
      '1 May',
      'May 1',
    ]
    texts.push('007', 'TRUE', '＝A1', 'a;=SUM(A1)', "a,'=b", 'a\n@cmd|x!A0', 'Say "hi", twice')
    texts.push('a\n\n=b', 'a,\t=b')
    const keys = Object.keys(stock('en')).filter((key) => key.startsWith('menu.'))
    const VI = Object.fromEntries(texts.map((text, at) => [keys[at], text]))
    const rows = await project({ messages: { VI } }).exported()
    for (const cell of rows.flatMap(Object.values))
      expect(cell).not.toMatch(/^[=+\-@＝\d]|[;,\n][=@]/)
    expect(['007', 'TRUE', 'May 1'].map((it) => find(rows, keys[texts.indexOf(it)])[TEXT])).toEqual(
      ["'007", "'TRUE", "'May 1"],
    )

    const other = project()
    const bare = rows.map(({ [CHECK]: _, ...row }) => row)
    await other.imported(bare, 'in.csv', '--language', 'VI')
    expect(other.own().messages).toEqual({ VI })
  })

  test('a guard comes off a reworded text, and a typed sign or apostrophe stays', async () => {
    const jade = project()
    const VI = { 'club.days7': 'Một tuần', 'menu.help': '+ Trợ giúp', 'menu.blog': "'Blog' mới" }
    await jade.imported(withTexts(await jade.exported(), { ...VI, 'club.days7': "'Một tuần" }))
    expect(jade.own().messages).toEqual({ VI })
  })

  test('writes over a file only if no work is lost', async () => {
    const jade = project()
    const again = (...flags) =>
      jade.run('export', 'jade', '--language', 'VI', '--to', 'out.csv', ...flags)
    const rows = await jade.exported()
    expect((await again()).status).toBe(0)

    const worked = stringify(withTexts(rows, { 'menu.help': 'Giúp' }), { header: true })
    const remarked = stringify(
      rows.map((row) => ({ ...row, Comments: 'ok' })),
      { header: true },
    )
    for (const [content, work] of [
      [worked, `wording that the brand does not have, in row ${rowOf(rows, 'menu.help')}`],
      [remarked, 'the column "Comments"'],
      ['name,provider', 'something other than exported wording'],
    ]) {
      jade.write('out.csv', content)
      expect(await again()).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`holds ${work}.`),
      })
      expect(jade.read('out.csv')).toBe(content)
    }
    expect((await again('--force')).status).toBe(0)
    await jade.imported(worked, 'out.csv')
    expect((await again()).status).toBe(0)
  })

  test.each([
    [['export', 'jade', '--to', 'a.csv'], 2, 'with --language: EN, VI, RU.'],
    [['export', 'jade', '--language', 'VI', '--to', 'a.xlsx'], 2, 'must end in .csv'],
    [['export', 'jad', '--language', 'VI', '--to', 'a.csv'], 1, 'Did you mean "jade"?'],
    [['import', 'jade'], 2, 'messages import <id> FILE'],
    [['import', 'jade', 'gone.csv'], 1, 'gone.csv  does not exist.'],
  ])('%j is refused', async (args, status, words) => {
    expect(await project().run(...args)).toMatchObject({
      status,
      stderr: expect.stringContaining(words),
    })
  })
})

describe('import', () => {
  test('writes only what differs, and keeps the comments and layout of the file', async () => {
    const before = `{\r
\t// Ours\r
\t"name": "Jade", "merchantCode": "jade01",\r
\t"languages": ["en", "vi"],\r
\t"theme": { "primary": "#0a7d5a" },\r
\t"messages": {\r
\t\t"vi": {\r
\t\t\t"menu.help": "Giúp", // Short\r
\t\t\t"menu.blog": "Tin"\r
\t\t}\r
\t}\r
}\r
`
    const jade = project(before)
    const texts = {
      'menu.help': 'Hỏi đáp',
      'menu.blog': stock('vi')['menu.blog'],
      'menu.wallet': 'Túi',
    }
    expect(await jade.imported(withTexts(await jade.exported(), texts))).toEqual({
      status: 0,
      stdout: 'Changed 3 texts of jade in VI: brands/jade.json\n',
      stderr: '',
    })
    expect(jade.read('brands/jade.json')).toBe(
      before.replace('Giúp', 'Hỏi đáp').replace('"menu.blog": "Tin"', '"menu.wallet": "Túi"'),
    )
  })

  test('a text that equals the inherited one takes the override away, and the stock one overrides it', async () => {
    const base = { messages: { VI: { 'menu.help': 'Chung', 'menu.blog': 'Tin' } } }
    const jade = project(
      { extends: '_base.json', messages: { VI: { 'menu.help': 'Riêng' } } },
      { 'brands/_base.json': base },
    )
    await jade.imported(withTexts(await jade.exported(), { 'menu.help': 'Chung' }))
    expect(jade.own().messages).toBeUndefined()
    const usual = { 'menu.blog': stock('vi')['menu.blog'] }
    await jade.imported(withTexts(await jade.exported(), usual))
    expect(jade.own().messages).toEqual({ VI: usual })
    expect(JSON.parse(jade.read('brands/_base.json'))).toEqual(base)
  })

  const text = 'Giúp; "nhanh", ngay'
  const csv = (rows, options) => stringify(rows, { header: true, ...options })
  test.each(
    Object.entries({
      'semicolons and CRLF': (rows) =>
        `\ufeff${csv(rows, { delimiter: ';', record_delimiter: 'windows' })}`,
      'a sep= line': (rows) => `sep=;\r\n${csv(rows, { delimiter: ';' })}`,
      'Unicode text': (rows) => Buffer.from(`\ufeff${csv(rows, { delimiter: '\t' })}`, 'utf16le'),
      'a title, and empty and reversed rows': (rows) =>
        `Jade wording,,\n\n${csv(rows.toReversed().flatMap((row) => [row, {}]))}`,
      'only the changed row': (rows) => csv([find(rows, 'menu.help')]),
      'other columns in another order': (rows) =>
        csv(
          rows.map((row) => ({ ...row, Done: 'x' })),
          { columns: ['Done', CHECK, TEXT, 'Key'] },
        ),
      'padded cells': (rows) =>
        csv(
          rows.map((row) =>
            Object.fromEntries(
              Object.entries(row).map(([name, it]) => [` ${name.toUpperCase()} `, ` ${it}\u00a0`]),
            ),
          ),
        ),
      'spaces around the separators': (rows) => csv(rows, { quoted: true, delimiter: ' , ' }),
      'a text padded with NULs': (rows) => csv(rows).replace('ngay"', 'ngay\0"'),
      'its language as the heading': (rows) => csv(rows).replace(TEXT, 'Tiếng Việt'),
      'decomposed letters': (rows) => csv(rows).normalize('NFD'),
      'a column for the new text': (rows) =>
        csv(
          rows.map((row) =>
            row[TEXT] === text
              ? { ...row, [TEXT]: 'Cũ', 'New text': text }
              : { ...row, 'New text': '' },
          ),
        ),
    }),
  )('takes a file with %s', async (_, save) => {
    const jade = project({ banners })
    const result = await jade.imported(
      save(withTexts(await jade.exported(), { 'menu.help': text })),
    )
    expect(result.stdout).toBe('Changed 1 text of jade in VI: brands/jade.json\n')
    expect(jade.own()).toMatchObject({ banners, messages: { VI: { 'menu.help': text } } })
  })

  test.each(
    Object.entries({
      'plain “CSV”, which is not Unicode': (text) => Buffer.from(text, 'latin1'),
      'question marks in place of letters': (text) => text.replace(/\P{ASCII}/gu, '?'),
      'drops some accents without a sign': (text) => text.replaceAll('✓', '?'),
      'letters are garbled': (text) => Buffer.from(text).toString('latin1'),
      'such as .xlsx': () => Buffer.from('PK\x03\x04rest'),
      'never closes': (text) => `${text}"open`,
      'No row has the headings': (text) => text.slice(text.indexOf('\n')),
      'is empty': () => '',
      'holds no texts': (text) => text.slice(0, text.indexOf('\n')),
    }),
  )('names the cause: %s', async (cause, save) => {
    const jade = project()
    const { status, stderr } = await jade.imported(save(csv(await jade.exported())))
    expect(status).toBe(1)
    expect(stderr).toContain(cause)
    expect(stderr.split('\n').length).toBeLessThan(4)
  })

  test('refuses a column that was sorted without the others', async () => {
    const jade = project()
    const rows = await jade.exported()
    const sorted = rows.map((row) => row[TEXT]).sort()
    const { stderr } = await jade.imported(rows.map((row, at) => ({ ...row, [TEXT]: sorted[at] })))
    expect(stderr).toContain('The column of texts was sorted or moved without the others.')
  })

  test('reports every fault by the row that a spreadsheet shows', async () => {
    const jade = project()
    await jade.exported('RU')
    const lines = [
      'sep=,',
      'Key,Current text',
      'menu.help,"Две\nстроки"',
      '',
      'shell.regster,Вход',
      'shell.ageNo,Нет',
      'auth.logInTo,Войти в {{имя}}',
      'menu.help,Ещё',
      'finder.games_one,{{count}} игрушка',
      'finder.games_few,{{count}} игрушки',
      'finder.games_two,{{count}} игрушки',
      'finder.games_other,{{count}} игрушки',
      'auth.agentLogInTo,Войти',
      `menu.blog,${'я'.repeat(5001)}`,
      'menu.wallet,#NAME?',
      'menu.bets,Раз, два',
      'constructor,Нет',
      'menu.recent,\x1b[32mДа',
    ]
    const { status, stderr } = await jade.imported(lines.join('\n'), 'in.csv', '--language', 'RU')
    expect(status).toBe(1)
    expect(stderr.split('\n').filter((line) => !line.includes('warning'))).toEqual(
      [
        'row 4  "shell.regster" is not the key of any text. Did you mean "shell.register"?',
        'row 5  The text has lost {{age}}.',
        'row 6  The text uses {{имя}}, which this message is not given.',
        'row 7  This key is also in row 2, with another text.',
        'row 8  This plural lacks its form finder.games_many, which is for 0, 5, 6, 7, 8…',
        'row 10  "finder.games_two" is not a plural form of Russian',
        'row 12  The text has lost {{name}}.',
        'row 13  The text ',
        'row 14  The cell holds #NAME?',
        'row 15  The row has more cells than there are headings.',
        'row 16  "constructor" is not the key of any text.',
        'row 17  The text holds a hidden control character.',
        '12 problems, so nothing was changed.',
        '',
      ].map((words) => expect.stringContaining(words)),
    )
  })

  test('a heading can say the language, unless two do', async () => {
    const jade = project()
    const two = await jade.imported('Key,Russian,VI\nmenu.help,Справка,Giúp\n')
    expect(two.stderr).toContain('No row has the headings')
    await jade.imported('ID,Key,English,Russian\n1,menu.help,Help,Подмога\n')
    expect(jade.own().messages).toEqual({ RU: { 'menu.help': 'Подмога' } })
  })

  test('reports a plural form whose row is gone, though nothing was reworded', async () => {
    const jade = project()
    const rows = (await jade.exported('RU')).filter(({ Key }) => Key !== 'finder.games_few')
    expect(await jade.imported(rows)).toMatchObject({
      status: 0,
      stderr: `in.csv, row ${rowOf(rows, 'finder.games_one')}  warning: This plural lacks its form finder.games_few, which is for 2, 3, 4, 22, 23… That stays as it is.\n`,
    })
  })

  test('lists only the first unknown keys of a file that is something else', async () => {
    const rows = Array.from({ length: 5000 }, (_, at) => ({ Key: `game.${at}`, [TEXT]: 'Slots' }))
    const { stderr } = await project().imported(rows, 'in.csv', '--language', 'RU')
    expect(stderr.match(/is not the key/g)).toHaveLength(50)
    expect(stderr).toContain('In all, 5000 rows have an unknown key.')
  })

  test('a language is translated before the brand offers it, and taken once it does', async () => {
    const settings = { banners, pages: { about: 'about.{lang}.md' } }
    const jade = project(settings, { 'brands/about.en.md': '# About\n\n## Rules\n' })
    const { stderr } = await jade.run('export', 'jade', '--language', 'ES', '--to', 'es.csv')
    expect(stderr).toContain('jade does not offer Spanish yet.')
    const rows = withTexts(parse(jade.read('es.csv'), { bom: true, columns: true }), {
      'menu.help': 'Socorro',
      'brand.banners.2.alt': 'De noche',
      'brand.pages.about.1of2': '# Nosotros',
      'brand.pages.about.2of2': '## Reglas',
    })
    expect((await jade.imported(rows)).stderr).toContain('Add it to the brand first.')
    jade.become({ ...settings, languages: ['EN', 'VI', 'ES'] })
    expect((await jade.imported(rows)).stdout).toContain('Changed 4 texts of jade in ES')
    expect(jade.own().banners[1].alt.ES).toBe('De noche')
    expect(jade.read('brands/about.es.md')).toBe('# Nosotros\n\n## Reglas\n')
  })

  test('--force lets a name go, but never an age', async () => {
    const jade = project()
    const rows = await jade.exported()
    const named = withTexts(rows, { 'auth.logInTo': 'Đăng nhập' })
    expect((await jade.imported(named)).stderr).toContain('add --force')
    expect((await jade.imported(named, 'in.csv', '--force')).status).toBe(0)
    const aged = withTexts(rows, { 'shell.ageNo': 'Không' })
    expect((await jade.imported(aged, 'in.csv', '--force')).status).toBe(1)
  })

  test('refuses another brand’s file, another language, and a file that names none', async () => {
    const jade = project()
    const rows = withTexts(await jade.exported(), { 'menu.help': 'Giúp' })
    const refusal = async (...given) => {
      const { status, stderr } = await jade.imported(...given)
      return status === 1 && stderr
    }
    expect(await refusal(csv(rows).replaceAll('jade/', 'ruby/'))).toContain(
      'the brand ruby, not of jade',
    )
    expect(await refusal(rows, 'in.csv', '--language', 'RU')).toContain(
      'in VI, but --language is RU',
    )
    expect(await refusal(csv(rows, { columns: ['Key', TEXT] }))).toContain(
      'Give it with --language',
    )
    const mixed = [...rows, (await jade.exported('RU', 'ru.csv'))[0]]
    expect(await refusal(mixed)).toContain(`row ${rows.length + 2}  This was exported in Russian`)
  })

  test('an untouched row does not undo a later change, and a touched one asks', async () => {
    const jade = project({ messages: { VI: { 'menu.help': 'Cũ', 'menu.bets': 'Cược' } } })
    const rows = await jade.exported()
    jade.become({ messages: { VI: { 'menu.help': 'Mới', 'menu.blog': 'Tin' } } })
    const first = await jade.imported(withTexts(rows, { 'menu.wallet': 'Túi' }))
    expect(first.stderr).toContain('3 texts have changed since the export')
    expect(jade.own().messages.VI).toEqual({
      'menu.help': 'Mới',
      'menu.blog': 'Tin',
      'menu.wallet': 'Túi',
    })

    const clashing = withTexts(rows, { 'menu.help': 'Khác' })
    expect(await jade.imported(clashing)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Someone has changed this text since the export, to "Mới".'),
    })
    await jade.imported(clashing, 'in.csv', '--force')
    expect(jade.own().messages.VI['menu.help']).toBe('Khác')
  })

  test('a row that another lobbykit exported adds no override, even if its key is gone', async () => {
    const jade = project({ messages: { VI: { 'menu.help': 'Lời cũ', 'menu.blog': 'Đã bỏ' } } })
    const rows = (await jade.exported()).map((row) => ({
      ...row,
      Key: row.Key.replace('menu.blog', 'menu.gone'),
    }))
    jade.become({})
    expect(await jade.imported(rows)).toMatchObject({
      stdout: 'Nothing differs from the VI of jade.\n',
      stderr: expect.stringContaining('"menu.gone" is not a text of this brand'),
    })
  })

  test('says so when the work is where it is not read', async () => {
    const jade = project()
    const [first, second, third] = await jade.exported('EN')
    const rows = [
      { ...first, English: 'Mine', Mine: '' },
      { ...second, [TEXT]: '' },
      { ...third, Mine: 'Mine' },
    ]
    const { stderr } = await jade.imported(rows)
    expect(stderr).toMatch(
      /row 2 .*Only the English column.*\n.*row 3 .*is empty.*\n.*not the column "Mine"/,
    )
  })

  test('with --env, a text is changed where it comes from', async () => {
    const staging = { messages: { VI: { 'menu.help': 'Thử' } } }
    const jade = project({ environments: { staging } })
    const rows = withTexts(await jade.exported('VI', 'out.csv', '--env', 'staging'), {
      'menu.help': 'Thử lại',
      'menu.blog': 'Tin',
    })
    expect((await jade.imported(rows)).stderr).toContain('exported for the environment “staging”')
    await jade.imported(rows, 'in.csv', '--env', 'staging')
    expect(jade.own().messages).toEqual({ VI: { 'menu.blog': 'Tin' } })
    expect(jade.own().environments.staging.messages).toEqual({ VI: { 'menu.help': 'Thử lại' } })
  })
})

describe('the brand’s own texts', () => {
  test('a text for all languages becomes one for each, and a notice is translated', async () => {
    const jade = project({ banners, rules: { notices: [{ text: { EN: 'Stay calm' } }] } })
    const texts = { 'brand.banners.1.alt': 'Hội xuân', 'brand.rules.notices.1.text': 'Bình tĩnh' }
    const [vi, ru] = [await jade.exported(), await jade.exported('RU', 'ru.csv')]
    await jade.imported(withTexts(vi, texts))
    expect(jade.own().banners[0].alt).toEqual({
      EN: 'Spring fair',
      VI: 'Hội xuân',
      RU: 'Spring fair',
    })
    expect(jade.own().rules.notices).toEqual([{ text: { EN: 'Stay calm', VI: 'Bình tĩnh' } }])
    // Another translator has had a file all along.
    expect((await jade.imported(withTexts(ru, { 'brand.banners.1.alt': 'Весна' }))).stderr).toBe('')
    expect(jade.own().banners[0].alt).toEqual({ EN: 'Spring fair', VI: 'Hội xuân', RU: 'Весна' })
  })

  test('a translation follows its banner when the list is reordered, and never lands on another', async () => {
    const jade = project({ banners })
    const rows = withTexts(await jade.exported(), { 'brand.banners.1.alt': 'Hội xuân' })
    jade.become({ banners: banners.toReversed() })
    expect((await jade.imported(rows)).stderr).toContain('row 2  warning: Its item has moved')
    expect(jade.own().banners.map(({ alt }) => alt.VI)).toEqual(['Trò chơi đêm', 'Hội xuân'])

    jade.become({ banners: banners.slice(1) })
    expect((await jade.imported(rows, 'in.csv', '--force')).stderr).toContain(
      'row 2  The brand no longer has this text',
    )
    jade.become({ banners: [{ image: 'a.webp', alt: { EN: 'Summer fair' } }] })
    expect(await jade.imported(rows)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('to "Summer fair"'),
    })
  })

  test('a question that slides into the place of a removed one does not get its translation', async () => {
    const items = ['Why?', 'How?'].map((question) => ({ question, answer: `Ask ${question}` }))
    const faq = (items) => ({ home: { sections: [{ type: 'faq', items }] } })
    const jade = project(faq(items))
    const rows = withTexts(await jade.exported(), {
      'brand.home.sections.1.items.1.question': 'Vì sao?',
    })
    jade.become(faq(items.slice(1)))
    expect((await jade.imported(rows, 'in.csv', '--force')).status).toBe(1)
  })

  test('a text in a base’s list gives the brand its own copy, whose pictures still load', async () => {
    const base = { banners: banners.map((it) => ({ ...it, image: `../${it.image}` })) }
    const jade = project({ extends: 'shared/_base.json' }, { 'brands/shared/_base.json': base })
    const rows = withTexts(await jade.exported(), { 'brand.banners.2.alt': 'Đêm' })
    expect((await jade.imported(rows)).stderr).toContain('its own copy of that list')
    expect(jade.own().banners).toEqual([
      banners[0],
      { image: 'b.webp', alt: { EN: 'Night games', VI: 'Đêm' } },
    ])
    expect((await jade.imported(rows)).stdout).toContain('Nothing differs')
  })

  const page = '# About\n\nWe are new.\n\n## Rules\n\n- One\n- Two\n'
  const parts = {
    'brand.pages.about.1of2': '# Giới thiệu\n\nMới.',
    'brand.pages.about.2of2': '## Luật\n\n- Một',
  }
  const translated = '# Giới thiệu\n\nMới.\n\n## Luật\n\n- Một\n'

  test('a page has a row for each section, and its translation becomes a file', async () => {
    const jade = project({ pages: { about: 'jade/about.md' } }, { 'brands/jade/about.md': page })
    const rows = await jade.exported()
    expect(rows[1]).toMatchObject({
      English: '## Rules\n\n- One\n- Two',
      [TEXT]: '',
      'Where it shows': 'Your page “about”',
    })
    const half = withTexts(rows, { 'brand.pages.about.2of2': '## Luật' })
    expect((await jade.imported(half)).stderr).toContain('Only 1 of this page’s 2 parts')
    const linked = withTexts(rows, {
      ...parts,
      'brand.pages.about.2of2': '## Luật\n\n[Đi](/m/nowhere)',
    })
    expect((await jade.imported(linked)).stderr).toContain('row 3  The link is "/m/nowhere"')

    await jade.imported(withTexts(rows, parts))
    expect(jade.own().pages.about).toEqual({
      file: { EN: 'jade/about.md', VI: 'jade/about.vi.md' },
    })
    expect([jade.read('brands/jade/about.md'), jade.read('brands/jade/about.vi.md')]).toEqual([
      page,
      translated,
    ])
  })

  test('a page’s first translation leaves every file that is away fit to import', async () => {
    const jade = project({ pages: { about: 'about.md' } }, { 'brands/about.md': '# About\n' })
    const vi = withTexts(await jade.exported(), { 'brand.pages.about': '# Giới thiệu' })
    const ru = withTexts(await jade.exported('RU', 'ru.csv'), { 'brand.pages.about': '# О нас' })
    await jade.imported(vi)
    expect(await jade.imported(vi)).toMatchObject({ status: 0, stderr: '' })
    await jade.imported(ru)
    expect(jade.read('brands/about.ru.md')).toBe('# О нас\n')
  })

  test('a page named with {lang} needs no edit, and keeps its other lines and their ends', async () => {
    const windows = `\ufeff${page.replaceAll('\n', '\r\n')}`
    const jade = project({ pages: { about: 'about.{lang}.md' } }, { 'brands/about.en.md': windows })
    const before = jade.read('brands/jade.json')
    await jade.imported(withTexts(await jade.exported(), parts))
    await jade.imported(
      withTexts(await jade.exported('EN', 'en.csv'), {
        'brand.pages.about.1of2': '# About\n\nWe are old.',
      }),
    )
    expect(jade.read('brands/about.vi.md')).toBe(translated)
    expect(jade.read('brands/about.en.md')).toBe(windows.replace('new', 'old'))
    expect(jade.read('brands/jade.json')).toBe(before)
  })

  test('a page that another brand shows too is copied, not changed', async () => {
    const pages = { about: 'about.md' }
    const jade = project(
      { pages },
      { 'brands/about.md': page, 'brands/ruby.json': brandFile('ruby', { pages }) },
    )
    await jade.imported(
      withTexts(await jade.exported('EN'), { 'brand.pages.about.1of2': '# Jade' }),
    )
    expect(jade.read('brands/about.md')).toBe(page)
    expect(jade.own().pages.about).toBe('about.jade.en.md')
    expect(jade.read('brands/about.jade.en.md')).toBe('# Jade\n\n## Rules\n\n- One\n- Two\n')
  })

  test('a long page fits the cells of Excel, and comes back whole', async () => {
    const long = `# Terms\n\n${Array.from({ length: 3000 }, (_, at) => `Clause ${at} binds the player.\n`).join('\n')}`
    const jade = project({ pages: { about: 'about.md' } }, { 'brands/about.md': long })
    const rows = await jade.exported('EN')
    expect(Math.max(...rows.map((row) => row[TEXT].length))).toBeLessThan(32_767)
    await jade.imported(
      rows.map((row) => ({ ...row, [TEXT]: row[TEXT].replace('2999 binds', '2999 frees') })),
    )
    expect(jade.read('brands/about.md')).toBe(long.replace('2999 binds', '2999 frees'))
  })
})

describe('XLIFF', () => {
  const key = 'shell.ageNo'
  const changed = { VI: { [key]: 'Chưa <đủ> {{age}} & thôi' } }
  const words = (inline) => `Chưa &lt;đủ&gt; ${inline} &amp; thôi`
  const first = (inner, file = 'target-language="vi-VN"') =>
    `<xliff version="1.2"><file ${file}><body><group>\n<trans-unit id="7" resname="${key}"><source>No <ph id="1">{{age}}</ph></source>${inner}</trans-unit></group></body></file></xliff>`
  const second = (inner) =>
    `<xliff version="2.0" trgLang="vi"><file id="f"><unit id="${key}"><originalData><data id="d">{{age}}</data></originalData>${inner}</unit></file></xliff>`

  test('locks each placeholder, and takes an edited target back', async () => {
    const jade = project({ banners })
    const text = await jade.exported('VI', 'out.xlf')
    expect(text).toContain('<source>No, I am under <ph id="1">{{age}}</ph></source>')
    const target = new RegExp(`(id="${key}"[^]*?<target[^>]*>).*(?=</target>)`)
    await jade.imported(
      text.replace(target, (_, start) => start + words('<x id="1"/>')),
      'in.xliff',
    )
    expect(jade.own()).toMatchObject({ banners, messages: changed })
  })

  test.each(
    Object.entries({
      'marks and a suggestion': first(
        `<seg-source>No</seg-source><target><mrk mtype="seg"><g id="2">${words('<x id="9" equiv-text="{{age}}"/>')}</g></mrk></target><alt-trans><target>Khác</target></alt-trans>`,
      ),
      'a key that has become a reference': first(
        `<target>${words('{{age}}')}</target><context-group><context context-type="sourcefile">${key}</context></context-group>`,
      ).replace(/ resname="[^"]*"/, ''),
      CDATA: first('<target><![CDATA[Chưa <đủ> {{age}} & thôi]]></target>'),
      'indented lines': first(
        `<target>\n    ${words('\n    <ph id="1">{{age}}</ph>\n   ')}\n  </target>`,
      ),
      'a prefix': first(`<target>${words('{{age}}')}</target>`).replace(
        /<(\/?)(?=[a-z])/g,
        '<$1x:',
      ),
      '2.0 and its original data': second(
        `<segment><source>No</source><target><pc id="2">${words('<ph id="1" dataRef="d"/>')}</pc></target></segment>`,
      ),
      '2.0 in segments': second(
        '<segment><source>No,</source><target>Chưa &lt;đủ&gt;</target></segment><ignorable><source> </source></ignorable><segment><source><ph id="1" equiv="{{age}}"/></source><target><ph id="1"/> &#38; thôi</target></segment>',
      ),
    }),
  )('reads %s', async (_, text) => {
    const jade = project()
    await jade.imported(text, 'in.xlf')
    expect(jade.own().messages).toEqual(changed)
  })

  test.each(
    Object.entries({
      'in.xlf:2  The text has lost {{age}}': first('<target>Không</target>'),
      'what <x id="5"> stands for': first('<target><x id="5"/> {{age}}</target>'),
      'The text has <b>': first('<target><b>{{age}}</b></target>'),
      'breaks off': first('<target>{{age}} tuổi</target>').slice(0, -60),
      'not XLIFF': '<html></html>',
      'which lobbykit does not have': first('', 'target-language="de"'),
      'the brand ruby': first('', 'original="lobbykit/ruby"'),
      'Only some of its sentences': second(
        '<segment><source>No.</source></segment><segment><source>Go.</source><target>{{age}}</target></segment>',
      ),
    }),
  )('refuses: %s', async (words, text) => {
    expect(await project().imported(text, 'in.xlf')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(words),
    })
  })

  test('passes over the English that a tool has put in place of a translation', async () => {
    const text = first('<target state="needs-translation">No {{age}}</target>')
    expect((await project().imported(text, 'in.xlf')).stdout).toContain('Nothing differs')
  })

  test('refuses a file that a tool has turned to another language', async () => {
    const jade = project()
    const text = (await jade.exported('VI', 'out.xlf')).replace('language="vi"', 'language="ru-RU"')
    expect((await jade.imported(text, 'in.xlf')).stderr).toContain(
      'exported in Vietnamese, but the file is in Russian',
    )
  })
})
