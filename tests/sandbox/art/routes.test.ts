import { brotliCompressSync } from 'node:zlib'
import * as fc from 'fast-check'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { gameTypes } from '#contract/categories.ts'
import { languages } from '#contract/locales.ts'
import {
  bannerArt,
  gameArt,
  prizeArt,
  providerCover,
  providerLogo,
  tierArt,
} from '#sandbox/art/addresses.ts'
import { bannerScenes, motifNames } from '#sandbox/art/names.ts'
import { artRoutes } from '#sandbox/art/routes.ts'
import { sandboxBanners } from '#sandbox/content/banners.ts'
import { plainMerchant } from '#sandbox/merchant.ts'
import { openHarness } from '#tests/sandbox/harness.ts'

/** The drawing, at the address that 0.1.0 gave out. */
async function picture(address) {
  const response = await artRoutes.request(address.replace('.webp', '.svg'))
  expect(response.status, address).toBe(200)
  const svg = await response.text()
  expect(svg, address).not.toMatch(/NaN|undefined|Infinity|="paint\(|<filter/)
  for (const [, id] of svg.matchAll(/="(?:url\()?#(\w{1,2})\)?"/g))
    expect(svg).toContain(`id="${id}"`)
  return svg
}

/** Parsing is strict, so this also fails on a document that is not well formed. */
async function sizeOf(address) {
  const { width, height } = await sharp(Buffer.from(await picture(address))).metadata()
  return [width, height]
}

const onPhone = { 'user-agent': 'Mozilla/5.0 (Linux; Android 14) Mobile Safari/537.36' }

async function bitmap(address, headers = onPhone) {
  const response = await artRoutes.request(address, { headers })
  const bytes = await response.bytes()
  const { format, width, height } = await sharp(bytes).metadata()
  expect(response.headers.get('content-type')).toContain(`image/${format}`)
  return { bytes, shape: `${format} ${width}×${height}` }
}

const banner = (changes = {}) =>
  bannerArt({
    scene: 'welcome',
    title: 'Hello',
    subtitle: 'Come in',
    action: 'Join',
    language: 'en',
    primary: '#7c3aed',
    ...changes,
  })
const game = (name) => gameArt({ name, type: 'RNG' })
const provider = { code: 'A/B-C', name: 'Paper Kite' }

describe('every address gives a picture of its shape', () => {
  test.each([
    ['games', gameTypes.map((type) => gameArt({ name: 'Untitled', type })), [300, 400]],
    ['banners', bannerScenes.map((scene) => banner({ scene })), [800, 400]],
    ['covers', gameTypes.map((type) => providerCover({ ...provider, type })), [800, 400]],
    ['logos', [providerLogo(provider, 'WHITE'), providerLogo(provider, 'BLACK')], [240, 80]],
    ['tiers', Array.from({ length: 10 }, (_, level) => tierArt(level)), [160, 160]],
    ['prizes', motifNames.map(prizeArt), [160, 160]],
  ])('%s', async (_, addresses, size) => {
    for (const address of addresses) expect(await sizeOf(address)).toEqual(size)
    expect(new Set(await Promise.all(addresses.map(picture))).size).toBeGreaterThan(
      addresses.length / 2,
    )
  })
})

test('a picture never changes, so it may be cached', async () => {
  const first = await artRoutes.request(game('Jade Dragon'))
  await picture(game('Something Else'))
  expect(await first.bytes()).toEqual((await bitmap(game('Jade Dragon'), {})).bytes)
  expect(first.headers.get('vary')).toBe('User-Agent')
  expect(first.headers.get('cache-control')).toContain('max-age=2592000')
})

test('a game’s drawing weighs at most 4 kB compressed, whatever its motif', async () => {
  for (const motif of motifNames) {
    expect(
      brotliCompressSync(await picture(game(`Majestic ${motif} Voyage`))).length,
      motif,
    ).toBeLessThanOrEqual(4000)
  }
})

test.each([
  [game('Jade Dragon'), '210×280', '360×480'],
  [banner(), '800×400', '1440×720'],
  [providerCover({ ...provider, type: 'RNG' }), '480×240', '800×400'],
  [providerLogo(provider, 'WHITE'), '240×80', '360×120'],
  [tierArt(3), '160×160', '240×240'],
])('%s is a bitmap, and a larger one on a wide screen', async (address, phone, wide) => {
  expect((await bitmap(address)).shape).toBe(`webp ${phone}`)
  expect((await bitmap(address, {})).shape).toBe(`webp ${wide}`)
})

test.each(languages)('a banner in %s needs none of this machine’s fonts', async (language) => {
  const [{ image }] = sandboxBanners(plainMerchant('Acme'), language)
  const { bytes, shape } = await bitmap(image)
  const texts = (svg) => svg.match(/<text.*?<\/text>/g)?.sort()
  const needed = texts(await picture(image))
  if (!needed) return expect(shape).toBe('webp 800×400')
  const sent = new TextDecoder().decode(bytes)
  expect(texts(sent)).toEqual(needed)
  expect(sent).toContain('href="data:image/webp;base64,')
})

test('a call is answered while pictures wait to be drawn', async () => {
  const { request, signIn } = openHarness()
  await request(game('First'))
  let waiting = 80
  const pictures = Array.from({ length: waiting }, (_, index) =>
    request(game(`Queue ${index}`)).then(() => waiting--),
  )
  // A login hashes on the threads that also draw.
  await signIn()
  expect(waiting).toBeGreaterThan(0)
  await Promise.all(pictures)
})

test('any text gives a well-formed picture', async () => {
  const texts = fc.oneof(fc.string({ unit: 'binary', maxLength: 200, size: 'max' }), fc.string())
  await fc.assert(
    fc.asyncProperty(texts, async (text) => {
      expect(await sizeOf(game(text))).toEqual([300, 400])
      expect((await bitmap(game(text))).shape).toMatch(/^(webp 210×280|svg 300×400)$/)
      expect(await sizeOf(banner({ title: text, subtitle: text, action: text }))).toEqual([
        800, 400,
      ])
      expect(await sizeOf(providerLogo({ code: 'X', name: text }, 'WHITE'))).toEqual([240, 80])
    }),
    {
      seed: 1,
      numRuns: 20,
      examples: [[''], [' '], ['\u0301'], ['\u200b'], ['\0\uffff'], ['W'.repeat(300)]],
    },
  )
})

test('markup in a text stays text', async () => {
  const svg = await picture(banner({ action: '龙<script>&"</shared>' }))
  expect(svg).toContain('龙&#60;script&#62;&#38;&#34;&#60;/shared&#62;</text>')
})

test('Vietnamese is drawn as outlines, composed or not', async () => {
  const title = 'Thưởng chào mừng'
  const svg = await picture(banner({ title, subtitle: title, language: 'vi' }))
  expect(svg).not.toContain('<text')
  expect(
    await picture(banner({ title: title.normalize('NFD'), subtitle: title, language: 'vi' })),
  ).toBe(svg)
})

test('a right-to-left banner starts its text at the right edge', async () => {
  const svg = await picture(banner({ title: 'مرحبا', language: 'ar' }))
  expect(svg).toMatch(/text-anchor="start" direction="rtl"[^>]*>مرحبا/)
  expect(svg).toContain('translate(758 ')
})

test.each([
  ['/sandbox/art/game/CHESS.svg?n=A', 'game type'],
  ['/sandbox/art/prize/constructor.svg', 'motif'],
  ['/sandbox/art/logo/JL-RED.svg', 'ink'],
  [tierArt(10), 'level'],
  [banner({ primary: '"/><a' }), '"p" must be a colour'],
  [banner({ language: 'xx' }), 'language'],
  [`/sandbox/art/game/RNG.svg?n=${'a'.repeat(161)}`, 'longer than 160'],
])('a bad address is refused with its cause: %#', async (address, cause) => {
  const response = await artRoutes.request(address)
  expect(response.status).toBe(400)
  expect(await response.text()).toContain(cause)
})
