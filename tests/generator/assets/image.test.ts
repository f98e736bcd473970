import { writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { crc32, gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { listen } from '#cli/server/listen.ts'
import { checkImage, readImage } from '#generator/assets/image.ts'
import { folder, oval, raster, save, svg } from './samples.ts'

const clean = oval(300, 100)
const png = await raster(clean).png().toBuffer()

/** A small PNG whose header claims another size, so that only a look at the header can pass. */
function claiming(width, height) {
  const bytes = Buffer.from(png)
  bytes.writeUInt32BE(width, 16)
  bytes.writeUInt32BE(height, 20)
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29)
  return bytes
}

test.each([
  ['PNG', (image) => image.png()],
  ['16-bit grey PNG', (image) => image.toColourspace('grey16').png()],
  ['palette PNG', (image) => image.png({ palette: true })],
  ['WebP', (image) => image.webp()],
  ['JPEG', (image) => image.jpeg()],
  ['CMYK JPEG', (image) => image.toColourspace('cmyk').jpeg()],
])('a %s is read as RGBA', async (_, encode) => {
  const { data, width, height } = await readImage(save(await encode(raster(clean)).toBuffer()))
  expect([width, height, data.length]).toEqual([300, 100, 300 * 100 * 4])
})

test.each([
  ['a byte-order mark and a blank line', `\uFEFF\r\n<?xml version="1.0"?>\r\n${clean}`],
  ['UTF-16', Buffer.from(`\uFEFF<?xml version="1.0" encoding="UTF-16"?>${clean}`, 'utf16le')],
  [
    'Latin-1',
    Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?><!-- é -->${clean}`, 'latin1'),
  ],
  ['a long comment first', `<!-- ${'licence '.repeat(500)} -->${clean}`],
  ['only a viewBox', clean.replace('width="300" height="100"', 'viewBox="0 0 300 100"')],
])('an SVG with %s reads like a clean one', async (_, content) => {
  const [saved, expected] = await Promise.all([readImage(save(content)), readImage(save(clean))])
  expect(saved.data.equals(expected.data)).toBe(true)
})

test('an SVG fetches nothing and reads no other file', async () => {
  const asked = []
  const server = await listen((request, response) => response.end(String(asked.push(request.url))))
  const square = '<rect xmlns="http://www.w3.org/2000/svg" id="a" width="300" height="100"/>'
  const others = { 'a.svg': svg(300, 100, square), 'a.xml': square, 'a.css': '*{fill:blue}' }
  for (const [name, content] of Object.entries(others)) writeFileSync(`${folder}/${name}`, content)
  const within = (part) => clean.replace('</svg>', `${part}</svg>`)
  const expected = await readImage(save(clean))
  for (const base of [`http://127.0.0.1:${server.port}`, pathToFileURL(folder)]) {
    for (const logo of [
      within(`<use href="${base}/a.svg#a"/>`),
      within(`<style>@import url(${base}/a.css);</style>`),
      within(
        `<filter id="f"><feImage href="${base}/a.svg"/></filter><path d="M0 0h99v99z" filter="url(#f)"/>`,
      ),
      within(
        `<s:image xmlns:s="http://www.w3.org/2000/svg" href="${base}/a.svg" width="99" height="99"/>`,
      ),
      within(`<include xmlns="http://www.w3.org/2001/XInclude" href="${base}/a.xml"/>`),
      `<!DOCTYPE svg [<!ENTITY a SYSTEM "${base}/a.xml">]>${within('&a;')}`,
      `<!-- --><?xml-stylesheet type="text/css" href="${base}/a.css"?>${clean}`,
    ]) {
      // To refuse the file is as good as to leave the part out.
      const { data } = await readImage(save(logo)).catch(() => expected)
      expect(data.equals(expected.data), logo).toBe(true)
    }
  }
  await server.close()
  expect(asked).toEqual([])
})

test('a photo is turned upright', async () => {
  const photo = await raster(clean).jpeg().withMetadata({ orientation: 6 }).toBuffer()
  expect(await readImage(save(photo))).toMatchObject({ width: 100, height: 300 })
})

test.each([
  ['the file does not exist', `${folder}/missing.png`],
  ['it is not a file', folder],
  ['the file is empty', save('')],
  ['the file is 10.1 MB, over the limit of 10 MB', save(Buffer.alloc(10 * 2 ** 20 + 1))],
  ['the image is 8000×7000 pixels, over the limit of 50 megapixels', save(claiming(8000, 7000))],
  ['the image is 90000×90000 pixels, over', save(claiming(90000, 90000))],
  ['the image is 9000×9000 pixels, over', save(oval(9000, 9000))],
  ['not an SVG, PNG, WebP or JPEG', save('<html>Not found</html>')],
  ['not an SVG, PNG, WebP or JPEG', save(gzipSync(clean))],
  ['damaged or cut short', save(png.subarray(0, png.length / 2))],
  ['damaged or cut short', save(clean.slice(0, -20))],
  ['wholly transparent', save(svg(10, 10, ''))],
  ['links to another picture', save(svg(10, 10, '<image href="mark.png" width="9" height="9"/>'))],
])('refused: %s', async (reason, file) => {
  expect(await checkImage(file)).toContain(reason)
})

test('a good image is not refused', async () => {
  expect(await checkImage(save(png))).toBeUndefined()
})
