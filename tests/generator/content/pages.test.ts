import { expect, test } from 'vitest'
import { planVisits } from '#cli/smoke/plan.ts'
import { legalSlugs } from '#contract/legal.ts'
import { plannedPages } from '#generator/build/plan.ts'
import { linkIn } from '#generator/content/links.ts'
import { openContent } from '#generator/content/ship.ts'
import { knownPaths } from '#generator/emit/aliases.ts'
import { crawlerFiles } from '#generator/seo/crawler-files.ts'
import { legalPages, live, load, minimal, resolved } from '#tests/generator/config/folder.ts'

const page = legalPages.terms

async function faultsOf(keys, files = {}) {
  const { faults } = await load({ 'acme.json': { ...minimal, ...keys }, ...files })
  return faults.map(({ severity, message }) => `${severity}: ${message}`)
}

const linking = (link, keys = {}) => ({
  pages: { tet: page },
  siteUrl: 'https://acme.example',
  footer: { links: [{ label: 'A', link }] },
  ...keys,
})

test.each([
  ['/m', '/m/en/home/'],
  ['/m?ref=1', '/m/en/home/?ref=1'],
  ['/m/index', '/m/en/home/'],
  ['/m/register.html?affiliateCode=A', '/m/en/register/?affiliateCode=A'],
  ['/m/saferplay', '/m/en/saferPlay/'],
  ['/m/vi/TET/#rules', '/m/en/tet/#rules'],
  ['/m/tet/index.html', '/m/en/tet/'],
  ['https://acme.example/m/tet', '/m/en/tet/'],
  ['https://acme.example/blog', 'https://acme.example/blog'],
  ['https://other.example/m/none', 'https://other.example/m/none'],
  ['mailto:help@acme.example', 'mailto:help@acme.example'],
])('the link %s is shipped as %s', async (link, shipped) => {
  expect(
    linkIn(link, 'en', await resolved({ 'acme.json': { ...minimal, ...linking(link) } })),
  ).toBe(shipped)
})

test.each([
  ['/m/tett', 'Did you mean "/m/tet"?'],
  ['/m/promotions', 'Did you mean "/m/activity"?'],
  ['/m/constructor', 'Add it to pages, or use a path from docs/routes.md.'],
  ['https://acme.example/m/hlep', 'Did you mean "/m/help"?'],
  ['/m/../admin', 'which leaves /m/. Remove its "..".'],
  ['/tet', 'Did you mean "/m/tet"?'],
  ['tet', 'Did you mean "/m/tet"?'],
  ['example.com/about', 'Did you mean "https://example.com/about"?'],
  ['http://example.com/a', 'Did you mean "https://example.com/a"?'],
  ['help@acme.example', 'Did you mean "mailto:help@acme.example"?'],
  ['+84 28 1234 5678', 'Did you mean "tel:+842812345678"?'],
  ['javascript:ran=1', 'Write one such as "/m/help" or "https://example.com".'],
  ['/m/bingo', 'Add "BINGO" to categories, or remove the link.', { categories: ['RNG'] }],
  ['/m/chat', 'Turn on features.CBS3, or remove the link.', { features: { CBS3: false } }],
  [
    '/m/blog',
    'It needs a call in gateway.lacks. Remove the link.',
    { gateway: { lacks: ['blog'] } },
  ],
])('the link %s is refused: %s', async (link, fix, keys) => {
  const faults = await faultsOf(linking(link, keys))
  expect(faults).toEqual([expect.stringContaining(fix)])
  expect(faults[0]).toContain(`error: footer.links[0].link is "${link}"`)
})

test.each([
  ['help', 'the built-in screen "help" has that address. Use another slug, such as "our-help".'],
  ['saferplay', 'the built-in screen "saferPlay"'],
  ['jili', 'the built-in screen "jl"'],
  ['index', 'the built-in screen "home"'],
  ['pt-br', 'names the language'],
  ['th', 'names the language "TH"'],
  ['_assets', 'is not a slug'],
  ['sw.js', 'is not a slug'],
  ['About', 'is not a slug'],
])('the slug %s is refused', async (slug, cause) => {
  expect(await faultsOf({ pages: { [slug]: page } })).toEqual([expect.stringContaining(cause)])
})

test('the legal slugs are free', async () => {
  const pages = Object.fromEntries(legalSlugs.map((slug) => [slug, page]))
  expect(await faultsOf({ pages })).toEqual([])
})

test('a page needs something to show, and should have a title', async () => {
  const pages = { a: { title: 'A' }, b: 'b.md', c: { title: 'C', file: 'b.md' } }
  expect(await faultsOf({ pages }, { 'b.md': 'Words' })).toEqual([
    'error: pages.a has nothing to show. Give it a "file" or "sections".',
    expect.stringContaining('warning: pages.b has no title, so players see "b".'),
  ])
})

test.each([
  [{}, [], 'no "terms" or "privacy", which a live site should have'],
  [{}, ['help'], 'no "terms" or "privacy", so players cannot read the terms'],
  [{ terms: page }, ['help'], 'no "privacy", which a live site should have'],
])('a live brand without its legal pages gets one warning (%#)', async (pages, lacks, words) => {
  expect(await faultsOf({ ...live, pages, gateway: { ...live.gateway, lacks } })).toEqual([
    expect.stringContaining(`warning: pages has ${words}`),
  ])
})

test('the sitemap, the hosts and smoke each know the pages that concern them', async () => {
  const pages = {
    ...legalPages,
    club: { ...page, audience: 'members' },
    early: { ...page, from: '2999-01-01', preload: true },
    secret: { ...page, from: '2999-01-01' },
  }
  const brand = await resolved({ 'acme.json': { ...live, languages: ['EN'], pages } })
  const planned = plannedPages(brand)
  const content = await openContent(brand, () => {})('en')
  const among = (text) => Object.keys(pages).filter((slug) => text.includes(`/${slug}/`))

  const [[, sitemap]] = crawlerFiles(brand, planned, [{ site: {}, snapshot: {}, content }])
  expect(among(sitemap)).toEqual(['terms', 'privacy'])
  const known = Object.keys(knownPaths(brand).pages)
  expect(among(`/${known.join('/')}`)).toEqual(['terms', 'privacy', 'club', 'early'])
  const { visits } = planVisits({ pages: planned, redirects: [] }, brand.public, true)
  expect(visits.slice(-4).map(({ path, as }) => `${as} ${path}`)).toEqual([
    'guest /m/terms/',
    'guest /m/privacy/',
    'member /m/club/',
    'guest /m/early/',
  ])
})
