import { expect, test } from 'vitest'
import { themeCss } from '#generator/theme/css.ts'
import { palette } from '#generator/theme/palette.ts'
import { themeOf } from './theme-of.ts'

const schemeBySelector = (css) =>
  Object.fromEntries(
    [
      ...css
        .replace(/^.*@layer theme\{/, '')
        .matchAll(/([^}]+)\{[^{}]*color-scheme:(\w+);--color-bg:(#\w+)/g),
    ].map(([, selector, scheme, bg]) => [selector, [scheme, bg]]),
  )

const dark = ['dark', palette(themeOf(), 'dark').bg]
const light = ['light', palette(themeOf(), 'light').bg]

test.each([
  ['dark', { ':root': dark, ':root[data-theme=light]': light }],
  ['light', { ':root': light, ':root[data-theme=dark]': dark }],
  [
    'system',
    {
      ':root': light,
      ':root[data-theme=dark]': dark,
      '@media (prefers-color-scheme:dark){:root:not([data-theme])': dark,
    },
  ],
])('mode %s applies until a visitor chooses', (mode, expected) => {
  expect(schemeBySelector(themeCss(themeOf({ mode })))).toEqual(expected)
})

test("radius and font are the preset's unless the brand sets them", () => {
  expect(themeCss(themeOf({ preset: 'royal' }))).toMatch(
    /--radius:4px;--font-body:system-ui.*--font-display:ui-serif/,
  )
  expect(themeCss(themeOf({ radius: 0, font: 'rounded' }))).toMatch(
    /--radius:0px;--font-body:ui-rounded.*--font-display:ui-rounded/,
  )
})
