import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { formatFault } from '#generator/config/fault.ts'
import { loadBrands } from '#generator/config/load.ts'
import { folderOf, live, minimal } from '#tests/generator/config/folder.ts'

async function loadWith(brand, profile, name = `${brand.market}.json`) {
  const dir = folderOf({ 'brands/acme.json': brand, [`markets/${name}`]: profile })
  const { brands, faults } = await loadBrands({ dir: join(dir, 'brands') })
  const report = faults.map(formatFault).join('\n').replaceAll(`${dir}/`, '')
  return { brand: brands[0]?.public, report }
}

const own = (settings) => ({ name: 'Zed', rules: [{ summary: 'Ours', grade: 'own', ...settings }] })

test('a live brand shows cockfights only if its market allows them', async () => {
  const brand = { ...live, market: 'zz', categories: ['COCKFIGHT'] }
  expect((await loadWith(brand, own({}))).report).toContain(
    'only if its market has "allowCockfight"',
  )
  const allowed = await loadWith(brand, own({ allowCockfight: true }))
  expect(allowed.brand).toMatchObject({
    categories: ['COCKFIGHT'],
    rules: { barredCategories: [] },
  })
})

test('a profile named like a shipped one adds to it and cannot loosen it', async () => {
  const profile = own({ minimumAge: 18, freePlay: false, allowCockfight: true })
  const { brand } = await loadWith({ ...minimal, market: 'ph' }, profile)
  expect(brand).toMatchObject({
    minimumAge: 21,
    rules: { freePlay: false, barredCategories: ['COCKFIGHT'] },
  })
})

test('a profile saved on Windows reads like a clean one', async () => {
  const clean = readFileSync('markets/br.json', 'utf8')
  const saved = `\ufeff// Ours\n${clean.replace('"BINGO"', '" bingo ",')}`.replaceAll('\n', '\r\n')
  const { brand } = await loadWith(
    { ...minimal, market: 'zz' },
    Buffer.from(saved, 'utf16le'),
    'ZZ.json',
  )
  expect(brand.rules.barredCategories).toEqual(['BINGO'])
  expect(brand).toEqual((await loadWith({ ...minimal, market: 'zz' }, clean)).brand)
})

test('faults in a profile, or in its name, are located and say the fix', async () => {
  const brand = { ...minimal, market: 'zz' }
  const loads = await Promise.all([
    loadWith(brand, own({ minimumAg: 21, barredCategories: ['BINGOO', 'HOT'], domains: ['br'] })),
    loadWith(brand, own({ grade: 'primary' })),
    loadWith(brand, own({ notices: [{ url: 'https://example.com' }, { text: {} }] })),
    loadWith(brand, { name: 'Zed', rules: [{ grade: 'own' }] }),
    loadWith(brand, { rules: [] }),
    loadWith({ ...minimal, market: 'genric' }, own({}), 'zz.json'),
    loadWith({ ...brand, minimumAge: 19 }, own({ minimumAge: 20 })),
  ])
  expect(loads.filter((each) => each.brand)).toEqual([])
  expect(loads.map((each) => each.report).join('\n')).toMatchInlineSnapshot(`
    "markets/zz.json:7:7  rules[0].minimumAg is not a known key. Did you mean "minimumAge"?
    markets/zz.json:9:9  rules[0].barredCategories[0] is "BINGOO", which is not a category that can be barred. Did you mean "BINGO"?
    markets/zz.json:10:9  rules[0].barredCategories[1] is "HOT", which is not a category that can be barred. Use "RNG", "LIVE", "SPORTS", "FISH", "PVP", "JACKPOT", "LOTT", "ELOTT", "ESPORTS", "BINGO", "FEATURE", "INHOUSE", "COCKFIGHT", "JL", "PG", "JDB" or "RTG".
    markets/zz.json:13:9  rules[0].domains[0] is "br", which is not a domain ending that starts with a dot. Write one such as ".bet.br".
    markets/zz.json:6:7  rules[0].grade is "primary", but the rule has no source. Add its address as "source", or use "own".
    markets/zz.json:8:9  rules[0].notices[0].text is missing. Add it, such as {"EN":"Play within your means."}.
    markets/zz.json:12:11  rules[0].notices[1].text is empty. Fill it in, such as {"EN":"Play within your means."}.
    markets/zz.json:4:5  rules[0].summary is missing. Add it, such as "Players are at least 21".
    markets/zz.json:1:1  name is missing. Add it, such as "Malta".
    brands/acme.json:11:3  market is "genric", which has no profile. Did you mean "generic"? Your own go in markets.
    brands/acme.json:12:3  minimumAge is 19. Use 20 or more, or remove it. Rule of market "zz" (Zed): "Ours" (the profile’s own rule)."
  `)
})
