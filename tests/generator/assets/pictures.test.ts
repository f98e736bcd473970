import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { planBrand } from '#generator/build/plan.ts'
import { handler, inspect } from '#generator/content/picture.ts'
import { load, minimal } from '#tests/generator/config/folder.ts'
import { folder, oval, raster, save, svg } from './samples.ts'

const rect = (width, height, fill = '#2060c0') =>
  svg(width, height, `<rect width="100%" height="100%" fill="${fill}"/>`)
const jpeg = (width, height) => raster(rect(width, height)).jpeg().toBuffer()
const wide = await jpeg(1600, 800)

/** What a page gets for a file, and the bytes of each copy. */
async function shipped(kind, content) {
  const files = []
  const add = (_name, _extension, bytes) => `/${files.push(bytes) - 1}`
  return { image: await handler.ship(save(content), kind, { add }), files }
}

async function pixelOf(bytes, left, top) {
  const one = sharp(bytes).ensureAlpha().extract({ left, top, width: 1, height: 1 })
  return [...(await one.raw().toBuffer())]
}

/** Within 20, since a colour does not come back from inks exactly. */
const near = (values) => values.map((value) => expect.closeTo(value, -1.6))

describe('a picture', () => {
  test.each([
    [1600, 800, [480, 800, 1200], 600],
    [900, 300, [480, 900], 300],
    [1000, 5000, [480, 800, 1000], 5000],
  ])('of %i×%i has copies %j wide', async (width, height, widths, tallest) => {
    const { image, files } = await shipped('picture', await jpeg(width, height))
    const real = await Promise.all(files.map((file) => sharp(file).metadata()))
    expect(real.map((it) => `${it.format} ${it.width}`)).toEqual(widths.map((it) => `webp ${it}`))
    expect(image).toEqual({
      src: `/${widths.length - 1}`,
      srcset: widths.map((it, index) => `/${index} ${it}w`).join(', '),
      width: widths.at(-1),
      height: tallest,
    })
  })

  test('is never enlarged, unless it is an SVG', async () => {
    const small = await shipped('picture', await jpeg(300, 150))
    expect(small.image).toEqual({ src: '/0', width: 300, height: 150 })
    expect((await shipped('picture', rect(300, 150))).image.width).toBe(1200)
  })

  test.each([
    ['CMYK JPEG', (image) => image.withIccProfile('cmyk').toColourspace('cmyk').jpeg()],
    ['Display P3 PNG', (image) => image.withIccProfile('p3').png()],
    ['16-bit PNG', (image) => image.toColourspace('rgb16').png()],
    ['GIF', (image) => image.gif()],
    ['AVIF', (image) => image.avif()],
  ])('keeps its colour as a %s', async (_, encode) => {
    const { files } = await shipped(
      'picture',
      await encode(raster(rect(64, 32, '#b05040'))).toBuffer(),
    )
    expect(await pixelOf(files[0], 9, 9)).toEqual(near([0xb0, 0x50, 0x40, 255]))
  })

  test('is turned upright, and loses its metadata', async () => {
    const photo = raster(rect(200, 400)).withExif({ IFD0: { Artist: 'Somebody' } })
    const turned = await photo.withMetadata({ orientation: 6 }).jpeg().toBuffer()
    const { image, files } = await shipped('picture', turned)
    expect(image).toMatchObject({ width: 400, height: 200 })
    expect(await inspect(save(turned))).toMatchObject({ width: 400, height: 200 })
    expect([turned, files[0]].map((it) => it.includes('Somebody'))).toEqual([true, false])
  })

  test('is encoded once for all who share it, and again when it changes', async () => {
    const [one, other] = await Promise.all([shipped('picture', wide), shipped('picture', wide)])
    expect(one.files[0]).toBe(other.files[0])

    const file = join(folder, 'changing')
    for (const width of [300, 400]) {
      writeFileSync(file, await jpeg(width, 100))
      expect(await handler.ship(file, 'picture', { add: () => '' })).toMatchObject({ width })
    }
  })
})

const inMargins = (body) => svg(440, 340, `<g transform="translate(60 120)">${body}</g>`)
const ring = (paint) => `<circle cx="50" cy="50" r="40" fill="none" stroke-width="9" ${paint}/>`
const dot = '<circle cx="50" cy="50" r="20" fill="gold"/>'

test.each([
  ['currentColor', inMargins(ring('stroke="currentColor"')), true],
  ['white', inMargins(ring('stroke="#fff"')), true],
  [
    'two strengths of red',
    inMargins(ring('stroke="red" opacity=".4"') + dot.replace('gold', 'red')),
    true,
  ],
  ['two colours', inMargins(ring('stroke="red"') + dot), undefined],
  ['an opaque square', rect(40, 40), undefined],
])(
  'an icon in %s is trimmed, and follows the text only if it has one colour',
  async (_, source, isOneColour) => {
    const { image } = await shipped('icon', source)
    expect(image).toEqual({
      src: '/0',
      width: expect.closeTo(isOneColour ? 96 : 72, -0.5),
      height: expect.closeTo(isOneColour ? 96 : 72, -0.5),
      isOneColour,
    })
  },
)

test.each([
  ['a drawing', oval(300, 300), true],
  ['a photo', wide, undefined],
  ['a rounded card in margins', inMargins('<rect width="300" height="200" rx="30"/>'), undefined],
])('a tile tells whether %s is a cut-out', async (_, source, isCutOut) => {
  expect((await shipped('tile', source)).image.isCutOut).toBe(isCutOut)
})

test.each([
  ['icon', 3000],
  ['tile', 8000],
])('a detailed %s is under %i bytes, since a first screen has several', async (kind, most) => {
  const { files } = await shipped(kind, readFileSync('public/art/crown.svg'))
  expect(files[0].length).toBeLessThan(most)
})

const onGround = (ground) =>
  svg(
    400,
    400,
    `<rect width="400" height="400" fill="${ground}"/><rect x="100" y="150" width="200" height="100" fill="gold"/>`,
  )

test.each([
  ['dark ink', oval(400, 200, '#123'), 2, undefined],
  ['white ink', oval(400, 200, '#fff'), 2, true],
  ['a white margin', onGround('#fff'), 2, undefined],
  ['a ground of its own', onGround('navy'), 1, undefined],
])('a badge with %s gets the right shape and plate', async (_, source, ratio, isPale) => {
  const { image } = await shipped('badge', source)
  expect(image.width / image.height).toBeCloseTo(ratio, 1)
  expect(image.isPale).toBe(isPale)
})

async function reportOn(content, banner = {}, rest = {}) {
  const brand = { ...minimal, banners: [{ image: 'art', alt: 'Art', ...banner }], ...rest }
  return (await load({ 'acme.json': brand, art: content })).report
}

const frames = await Promise.all(
  ['red', 'blue'].map((it) =>
    raster(rect(800, 400, it))
      .png()
      .toBuffer(),
  ),
)
const animation = sharp(frames, { join: { animated: true } })

describe('a banner’s picture', async () => {
  test.each([
    ['error', 'over the limit of 10 MB. Export it about 1600 pixels wide.', Buffer.alloc(11e6)],
    ['error', '9000×9000 pixels, over the limit of 50 megapixels. Export it', oval(9000, 9000)],
    ['error', 'damaged or cut short', wide.subarray(0, wide.length / 2)],
    ['error', 'it is a HEIC photo, not', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic')],
    ['error', 'it is a TIFF, not', await raster(rect(8, 4)).tiff().toBuffer()],
    ['error', 'it is a PDF', '%PDF-1.7\n'],
    ['error', 'Run "git lfs pull".', 'version https://git-lfs.github.com/spec/v1\n'],
    ['warning', 'only the first frame is shown', await animation.clone().gif().toBuffer()],
    ['warning', 'only the first frame is shown', await animation.clone().webp().toBuffer()],
    [
      'warning',
      'Convert the text to outlines.',
      svg(80, 40, '<path d="M0 0h80v9z"/><text>A</text>'),
    ],
    ['warning', '1000×1000 pixels. A banner is 2:1, so 50% of its height', await jpeg(1000, 1000)],
    ['warning', '33% of its width is cut off. Export it at 1200×600.', await jpeg(1500, 500)],
    ['warning', '600×300 pixels, and will look blurred', await jpeg(600, 300)],
  ])('gets the %s "%s"', async (severity, message, content) => {
    const lines = (await reportOn(content)).split('\n')
    expect(lines).toEqual([expect.stringContaining(message)])
    expect(lines[0]).toMatch(/^brands\/acme.json:13:7 .*banners\[0\].image names "art"/)
    expect(lines[0].includes('warning')).toBe(severity === 'warning')
  })

  test('may be 16:9, a small SVG, or as slim as a category’s strip', async () => {
    expect(await reportOn(await jpeg(1280, 720))).toBe('')
    expect(await reportOn(rect(80, 40))).toBe('')
    expect(await reportOn(await jpeg(1250, 500), { group: 'm_rng' })).toBe('')
  })
})

test('a banner’s group must be one that a screen or a section shows', async () => {
  expect(await reportOn(wide, { group: 'm_promotions' })).toMatch(
    /acme.json:15:.*banners\[0\].group is "m_promotions", which no screen shows. Did you mean "m_promotion"/,
  )
  const home = { sections: [{ type: 'banners', group: 'm_tet', gateway: false }] }
  expect(await reportOn(wide, { group: 'm_tet' }, { home })).toBe('')
  expect(await reportOn(wide, {}, { home })).toContain('none is in "m_tet"')
})

test('banners and art are on the asset host, and not in the site script', async () => {
  const { brands } = await load({
    'acme.json': {
      ...minimal,
      cdn: { assetHost: 'https://cdn.example' },
      banners: [{ image: 'art', alt: 'Art' }],
      art: { categories: { RNG: { icon: 'icon' } } },
    },
    art: wide,
    icon: oval(9, 9),
  })
  const plan = await planBrand(brands[0], async () => ({}))
  const paths = (await plan.files).map(([path]) => path)
  const [{ content, head, site }] = plan.contexts
  const named = `${content.banners[0].image.srcset} ${head.themeCss}`.match(/https:[^ )]+webp/g)
  const written = paths.filter((path) => /(picture|icon)\.\w+\.webp/.test(path))
  expect(written).toHaveLength(4)
  expect(named.sort()).toEqual(written.map((path) => `https://cdn.example/${path}`).sort())
  expect(JSON.stringify(site.content)).not.toContain('webp')
})
