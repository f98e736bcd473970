import { oklch, wcagContrast } from 'culori'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { contrastFailures, contrastPairs } from '#generator/theme/contrast.ts'
import { palette } from '#generator/theme/palette.ts'
import { colourTokens } from '#generator/theme/tokens.ts'
import { presets, schemes, themeOf } from './theme-of.ts'

const byte = fc.integer({ min: 0, max: 255 })
const colour = fc.tuple(byte, byte, byte).map((rgb) => `#${Buffer.from(rgb).toString('hex')}`)
const extremes = ['#ffff00', '#ffffff', '#000000', '#777777', '#0000ff', '#00ffff', '#000001']

describe.each(presets.flatMap((preset) => schemes.map((scheme) => [preset, scheme])))(
  '%s, %s',
  (preset, scheme) => {
    const forAnyColours = (check) =>
      fc.assert(
        fc.property(colour, fc.option(colour, { nil: undefined, freq: 2 }), (primary, accent) => {
          check(palette(themeOf({ primary, accent, preset }), scheme), primary)
        }),
        {
          seed: 1,
          numRuns: 150,
          examples: extremes.flatMap((hex) => [
            [hex, undefined],
            [hex, hex],
          ]),
        },
      )

    test('any colours give every token as hex, and every pair its contrast', () => {
      return forAnyColours((colours) => {
        expect(Object.keys(colours).sort()).toEqual([...colourTokens].sort())
        expect(
          Object.values(colours).filter((value) => !/^#[\da-f]{6}([\da-f]{2})?$/.test(value)),
        ).toEqual([])
        expect(
          contrastPairs.filter(
            (pair) => wcagContrast(colours[pair.text], colours[pair.background]) < pair.minimum,
          ),
        ).toEqual([])
      })
    })

    test('the primary fill keeps the hue of the brand, and stands out in the dark', () => {
      return forAnyColours((colours, primary) => {
        const [given, fill] = [oklch(primary), oklch(colours.primary)]
        if (given.c > 0.08)
          expect(Math.cos(((given.h - fill.h) * Math.PI) / 180)).toBeGreaterThan(0.94)
        if (scheme === 'dark')
          expect(wcagContrast(colours.primary, colours.surface)).toBeGreaterThanOrEqual(3)
        expect(new Set([1, 2, 3, 4].map((tile) => colours[`tile-${tile}`])).size).toBe(4)
      })
    })
  },
)

test('a colour that already works is used exactly', () => {
  expect(palette(themeOf({ accent: '#ff8800' }), 'light')).toMatchObject({
    primary: '#0a7d5a',
    accent: '#ff8800',
  })
  for (const scheme of schemes)
    expect(palette(themeOf({ preset: 'fresh' }), scheme).header).toBe('#0a7d5a')
})

test('tokens derived from an overridden one follow it, in that scheme only', () => {
  const tokens = { dark: { header: '#ffee00', primary: '#202080', raised: '#444444' }, light: {} }
  const colours = palette(themeOf({ tokens }), 'dark')
  expect(colours).toMatchObject({ ...tokens.dark, 'on-primary': '#ffffff' })
  expect(contrastFailures(colours)).toEqual([])
  expect(palette(themeOf({ tokens }), 'light')).toEqual(palette(themeOf(), 'light'))
})

test('an override that cannot be read is reported with its pair and ratio', () => {
  const tokens = { dark: {}, light: { 'on-header': '#ffffff' } }
  expect(contrastFailures(palette(themeOf({ tokens }), 'light'))).toEqual([
    { text: 'on-header', background: 'header', minimum: 4.5, ratio: 1 },
  ])
})
