import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from 'vitest'
import { checkImage, readImage } from '#generator/assets/image.ts'
import { runHere } from '#tests/cli/support.ts'
import { folder, raster, save, svg } from './samples.ts'

const red = '<rect width="100" height="100" fill="#f00"/>'
const blue = '<rect x="100" width="100" height="100" fill="#00f"/>'
/** A logo whose left half is `part`. Its right half draws, so it is never wholly transparent. */
const logo = (part) => svg(200, 100, `\n${part}\n${blue}`)

const encoded = (format) =>
  raster(svg(50, 50, red))
    .toFormat(format)
    .toBuffer()
const address = (type, bytes) => `data:${type};base64,${Buffer.from(bytes).toString('base64')}`
const image = (href, size = 'width="100" height="100"') => `<image ${size} href="${href}"/>`
const square = (attributes) => `<rect width="100" height="100" ${attributes}/>`
const webp = address('image/webp', await encoded('webp'))
const png = await encoded('png')
const html =
  '<div xmlns="http://www.w3.org/1999/xhtml" style="background:conic-gradient(red,tan)"/>'

test.each(
  Object.entries({
    'a WebP': logo(image(webp)),
    'a GIF': logo(image(address('image/gif', await encoded('gif')))),
    'an AVIF': logo(image(address('image/avif', await encoded('avif')))),
    'a JPEG labelled PNG': logo(image(address('image/png', await encoded('jpeg')))),
    'a picture in wrapped lines': logo(image(webp.replace(/.{40}/g, '$&&#10;\n'))),
    'a picture with one side given': logo(image(webp, "width='100'")),
    'a WebP in an embedded SVG': logo(image(address('image/svg+xml', svg(100, 100, image(webp))))),
    'a WebP in a filter': logo(
      `<filter id="f"><feImage xmlns:l="http://www.w3.org/1999/xlink" l:href="${webp}"/></filter>${square('filter="url(#f)"')}`,
    ),
    'Illustrator’s switch': `<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>${logo(
      `<switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"/><g style="enable-background:new">${red}</g></switch>`,
    )}`,
    'a picture straight after an instruction': logo(
      `<?editor a="1"?><image id="a>b" href = '${webp}' x="0" height="100"></image>`,
    ),
    'an OKLCH colour': logo(square('fill="oklch(62.8% 0.2577 29.23)"')),
    'a colour in capitals': logo(square('fill="OKLCH(62.8% 0.2577 29.23)"')),
    'a print colour beside its own': logo(square('fill="#f00 device-cmyk(0, 1, 1, 0)"')),
    'a Display P3 colour': logo(square('style="fill:color(display-p3 .9175 .2003 .1386)"')),
    'a variable’s fallback': logo(square('fill="var(--fill-0, red)"')),
    'a background': logo('').replace('<svg', '<svg style="background: #f00;"'),
    'an escaped id': logo(
      `<linearGradient id="红"><stop stop-color="red"/></linearGradient>${square('fill="url(#%E7%BA%A2)"')}`,
    ),
    'leftovers that draw nothing': logo(
      `<!-- <foreignObject/> --><flowRoot><flowPara/></flowRoot><style>/* @import */
      @media (prefers-color-scheme: dark) { rect { fill: #fff } }</style>${square('fill="red" style="stroke: none" vector-effect="non-scaling-stroke"')}`,
    ),
    'a declared code page': Buffer.from(
      `<?xml version="1.0" encoding="GB2312"?>${logo(`<g id="\xcd\xbc">${red}</g>`)}`,
      'latin1',
    ),
    'a stale declaration': `<?xml version="1.0" encoding="utf-16"?>${logo(red)}`,
  }),
)('an SVG with %s is drawn whole', async (_, content) => {
  const { data, width, height } = await readImage(save(content))
  const at = 4 * (Math.round(height * 0.9) * width + Math.round(width * 0.45))
  const steps = [...data.subarray(at, at + 4)].map((value) => Math.round(value / 16))
  expect(steps).toEqual([16, 0, 0, 16])
})

test.each([
  ['a foreignObject', `<foreignObject width="100" height="100">${html}</foreignObject>`],
  ['a foreignObject', `<switch><foreignObject>${html}</foreignObject>${red}</switch>`],
  ['a foreignObject', image(address('image/svg+xml', svg(9, 9, '<foreignObject/>')))],
  ['an embedded picture', image(address('image/png', png.subarray(0, -30)))],
  ['an embedded picture', image(address('image/bmp', 'BM'.padEnd(70, '\0')))],
  ['an embedded picture', image('data:image/png;base64,%')],
  ['text on a path', '<text><textPath href="#p">Acme</textPath></text>'],
  ['letters placed one by one', '<text x="0 30" y="20 50">Ac</text>'],
  ['a non-scaling stroke', `<g stroke="red">${square('vector-effect="non-scaling-stroke"')}</g>`],
  ['flowed text', '<flowRoot><flowPara>Acme</flowPara></flowRoot>'],
  ['a font of its own', '<style>@font-face{font-family:A}</style><text>Acme</text>'],
  ['a mesh gradient', '<meshgradient id="m"/>'],
  ['an animation', '<rect opacity="0"><set attributeName="opacity" to="1"/></rect>'],
  ['an animation', '<style>@keyframes in{to{opacity:1}}</style>'],
  ['links to another picture', '<use href="parts.svg#mark"/>'],
  ['links to another file', square('fill="url(parts.svg#gold)"')],
  ['links to another file', '<style><![CDATA[@import "brand.css";]]></style>'],
  ['a CSS variable', `<style>svg{--a:red}</style>${square('fill="var(--a, tan)"')}`],
  ['the CSS "color-mix("', square('fill="color-mix(in srgb, red, tan)"')],
  ['the CSS "clip-path:circle("', square('style="clip-path:circle(40%)"')],
  ['the CSS "mask-image"', square('style="mask-image:linear-gradient(red,#0000)"')],
  ['the CSS "transform-origin"', square('transform="scale(.5)" transform-origin="center"')],
  ['the CSS "rotate"', square('style="rotate:20deg"')],
  ['the CSS "@layer"', '<style>@layer a{rect{fill:red}}</style>'],
  ['a CSS background', `<g style="background:url(${address('image/png', png)})"/>`],
  ['nested CSS', '<style>svg{rect{fill:red}}</style>'],
  ['pathLength', square('pathLength="4" stroke="red" stroke-dasharray="3 1"')],
])('an SVG is refused by name and line: %s', async (name, part) => {
  const refusal = await checkImage(save(logo(part)))
  expect(refusal).toContain(name)
  expect(refusal).toMatch(/^line 2 of the SVG .* has to be (exported|embedded)/)
})

test('an SVG in an undeclared code page is refused', async () => {
  const content = Buffer.from(logo('<text>Caf\xe9</text>'), 'latin1')
  expect(await checkImage(save(content))).toContain('line 2 of the SVG is not UTF-8 text')
})

test('new and validate report a logo that cannot be drawn', async () => {
  const brands = join(folder, 'brands')
  const file = save(logo('<foreignObject/>'))
  const given = ['--brands', brands, '--name', 'Acme', '--merchant', 'acme', '--languages', 'en']
  const made = await runHere(['new', 'acme', ...given, '--logo', file])
  expect(made).toMatchObject({ status: 1, stderr: expect.stringMatching(/foreignObject.*PNG/) })

  mkdirSync(brands)
  const brand = {
    name: 'Acme',
    merchantCode: 'acme',
    languages: ['en'],
    theme: { primary: '#f00' },
  }
  writeFileSync(
    join(brands, 'acme.json'),
    JSON.stringify({ ...brand, logo: `../${basename(file)}` }),
  )
  const { status, stdout, stderr } = await runHere(['validate', '--brands', brands])
  expect(status).toBe(1)
  expect(stdout + stderr).toMatch(/acme\.json:1:\d+ .*foreignObject.*PNG/)
})
