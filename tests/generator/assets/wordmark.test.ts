import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { emblem } from '#generator/assets/emblem.ts'
import { trim } from '#generator/assets/pixels.ts'
import { wordmark } from '#generator/assets/wordmark.ts'
import { palette } from '#generator/theme/palette.ts'
import { presets, themeOf } from '#tests/generator/theme/theme-of.ts'

describe.each(presets)('%s', (preset) => {
  const theme = themeOf({ preset })
  const colours = palette(theme, 'dark')
  const draw = (name) => wordmark(name, theme, colours)

  test.each([
    'X',
    'Lotus',
    'Win88.com',
    'Phượng Hoàng Đỏ',
    'Łódź Şans',
    'Ẩn Ngọc',
    'W'.repeat(40),
    'The Grand Imperial Palace Casino',
  ])('%s is outlined, and all its ink is inside 130×32', async (name) => {
    const { svg, width, height } = draw(name)
    expect(svg).not.toMatch(/<text|NaN|Infinity/)
    expect(width).toBeLessThanOrEqual(130)
    const roomy = svg.replace(/width=.*?>/, 'width="300" height="100" viewBox="-20 -20 300 100">')
    const { data, info } = await sharp(Buffer.from(roomy))
      .raw()
      .toBuffer({ resolveWithObject: true })
    const ink = trim({ data, ...info })
    expect(ink.width).toBeLessThanOrEqual(width)
    expect(ink.width).toBeGreaterThan(width - 8)
    expect(ink.height).toBeLessThanOrEqual(height)
  })

  test('decomposed accents and stray spaces change nothing', () => {
    expect(draw(' Rồng  Vàng '.normalize('NFD'))).toEqual(draw('Rồng Vàng'))
  })

  test.each(['金龙娱乐', 'คาสิโน', 'كازينو'])(
    '%s falls back to text, and to an emblem with no letter',
    (name) => {
      expect(draw(name).svg).toContain(`>${name}</text>`)
      expect(emblem(name, theme, colours)).toBe(emblem('', theme, colours))
      expect(emblem(name, theme, colours)).not.toBe(emblem('A', theme, colours))
    },
  )

  test.each(['<script>"A" & \'B\'', '金</text><script>\u0001'])('%j stays text', async (name) => {
    const { svg } = draw(name)
    expect(svg).not.toContain('<script')
    expect((await sharp(Buffer.from(svg)).metadata()).height).toBe(32)
  })
})
