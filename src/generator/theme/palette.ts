import type { Preset, Scheme, Theme } from '#contract/brand.ts'
import {
  hex,
  hueDistance,
  hueWithin,
  inkOn,
  isGrey,
  legible,
  shadeHue,
  type Tone,
  tintHue,
  toneOf,
  withAlpha,
} from './colour.ts'
import { asText, derivedAccent, favourWhiteText, primaryFill, secondStop } from './fills.ts'
import { presets } from './presets.ts'
import { surfaceTones } from './surfaces.ts'
import type { ColourToken, Palette } from './tokens.ts'

/** Four gradient pairs of clearly different hues, led by the brand's, that all carry `ink`. */
function tileColours(brand: Tone, preset: Preset, ink: string) {
  // No yellow is dark enough for white text, so a yellow brand leads with orange.
  const hues = isGrey(brand) ? [] : [hueWithin(brand, 55, 125) ? 55 : brand.h]
  for (const hue of presets[preset].tileHues) {
    if (hues.every((taken) => hueDistance(taken, hue) >= 28)) hues.push(hue)
  }
  const [l, c] = preset === 'royal' ? [0.5, 0.15] : [0.58, preset === 'neon' ? 0.24 : 0.19]
  const fall = preset === 'fresh' ? 0.13 : 0.23
  return (index: number) => {
    const h = hues[index] ?? brand.h
    const deep = { l: l - fall, c: c * 0.75, h: h > 30 && h < 90 ? h - 16 : h + 8 }
    return { top: legible({ l, c, h }, [ink]), deep: legible(deep, [ink]) }
  }
}

const statusHues = [
  ['success', 152],
  ['warning', 70],
  ['danger', 24],
] as const

/** Every colour token of one scheme, as hex. */
export function palette(theme: Theme, scheme: Scheme): Palette {
  const colours: Partial<Palette> = {}
  // An override takes effect as its token is set, so the tokens derived from it follow it.
  const set = (token: ColourToken, derived: string) => {
    const colour = theme.tokens[scheme][token] ?? derived
    colours[token] = colour
    return colour
  }
  const dark = scheme === 'dark'
  const style = presets[theme.preset]
  const brand = toneOf(theme.primary)

  const level = surfaceTones(brand, theme.preset, scheme)
  const surface = set('surface', hex(level('surface')))
  const surfaces = [
    surface,
    set('bg', hex(level('bg'))),
    set('raised', hex(level('raised'))),
  ] as const
  const neutral = (l: number, c: number) => ({
    l,
    c: Math.min(c, level('border').c),
    h: level('bg').h,
  })
  set('backdrop', hex(level('backdrop')))

  const primary = set('primary', primaryFill(brand, scheme, surface))
  set('primary-2', secondStop(primary, set('on-primary', inkOn(primary)), style.sweep))
  const tone = toneOf(primary)
  const soft = set(
    'primary-soft',
    hex(
      dark
        ? { l: 0.33, c: Math.min(tone.c * 0.5, 0.09), h: shadeHue(tone) }
        : { l: 0.935, c: Math.min(tone.c * 0.35, 0.045), h: tintHue(tone) },
    ),
  )
  set('primary-text', asText(tone, scheme, [...surfaces, soft]))

  const accent = set('accent', theme.accent ?? derivedAccent(brand, theme.preset))
  set('on-accent', inkOn(accent))
  set('accent-text', asText(toneOf(accent), scheme, [...surfaces, soft]))

  const border = level('border')
  const gilt = { l: border.l, c: Math.min(toneOf(accent).c, 0.065), h: toneOf(accent).h }
  set('border', hex(style.accentBorders ? gilt : border))
  set('border-strong', legible(style.accentBorders ? gilt : border, surfaces, 3))
  const text = set(
    'text',
    legible(dark ? neutral(0.975, 0.008) : neutral(0.23, 0.03), [...surfaces, soft]),
  )
  set('text-muted', legible(neutral(dark ? 0.78 : 0.49, 0.032), [...surfaces, soft]))

  const header = set('header', style.primaryHeader ? favourWhiteText(brand) : hex(level('header')))
  set('on-header', style.primaryHeader || theme.tokens[scheme].header ? inkOn(header) : text)

  for (const [status, h] of statusHues) {
    const tint = set(
      `${status}-soft`,
      hex(dark ? { l: 0.31, c: 0.06, h } : { l: 0.95, c: 0.04, h }),
    )
    const colour = set(
      status,
      legible({ l: dark ? (status === 'danger' ? 0.72 : 0.8) : 0.56, c: dark ? 0.16 : 0.19, h }, [
        ...surfaces,
        tint,
      ]),
    )
    if (status === 'danger') set('on-danger', inkOn(colour))
  }

  set('scrim', withAlpha(hex(neutral(0.12, 0.02)), dark ? 0.72 : 0.56))
  set('shadow', dark ? withAlpha('#000000', 0.45) : withAlpha(hex(neutral(0.3, 0.04)), 0.14))
  set('art', hex(neutral(0.15, 0.015)))
  const tile = tileColours(brand, theme.preset, set('on-art', hex(neutral(0.99, 0.004))))
  for (const number of [1, 2, 3, 4] as const) {
    const { top, deep } = tile(number - 1)
    set(`tile-${number}`, top)
    set(`tile-${number}-deep`, deep)
  }
  return colours as Palette
}
