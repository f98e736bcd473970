import type { Preset, Scheme } from '#contract/brand.ts'
import {
  contrast,
  hex,
  hueWithin,
  isGolden,
  isGrey,
  legible,
  shadeHue,
  type Tone,
  tintHue,
  toneOf,
} from './colour.ts'

const white = '#ffffff'

/** Orange through cyan are vivid only when light; red, violet and blue are vivid under white text. */
const glowsLight = (tone: Tone) => hueWithin(tone, 45, 235)

/** Darkens a middling colour a little, when that is all it takes to carry white text. */
export function favourWhiteText(tone: Tone): string {
  return tone.l < (glowsLight(tone) ? 0.63 : 0.67) ? legible(tone, [white]) : hex(tone)
}

/** The brand's colour as a button: its own hue, moved only as far as the surface demands. */
export function primaryFill(brand: Tone, scheme: Scheme, surface: string): string {
  if (scheme === 'light') {
    // A white or pale grey button would vanish, so a monochrome brand inverts.
    if (isGrey(brand)) return hex({ ...brand, l: brand.l > 0.6 ? 0.27 : Math.min(brand.l, 0.5) })
    if (brand.l <= 0.89) return favourWhiteText(brand)
    return hex({ ...brand, l: 0.89, h: tintHue(brand) })
  }
  if (isGrey(brand)) return hex({ ...brand, l: Math.max(brand.l, 0.9) })
  const vivid = { ...brand, c: Math.max(brand.c, Math.min(brand.c * 1.4, 0.2)) }
  if (glowsLight(brand)) return hex(brand.l >= 0.68 ? brand : { ...vivid, l: 0.72 })
  const fill = favourWhiteText(brand)
  return contrast(fill, surface) >= 3 ? fill : legible(vivid, [surface], 3)
}

/** The second stop of the primary gradient, which must carry the same text as the first. */
export function secondStop(fill: string, ink: string, sweep: number): string {
  const tone = toneOf(fill)
  // Reds, oranges and yellows turn towards pink; the other way lie brown and olive.
  const h = tone.h + (hueWithin(tone, 0, 118) || hueWithin(tone, 335, 360) ? -sweep : sweep)
  const step = tone.l < 0.35 ? 0.12 : sweep > 30 ? 0.04 : -0.07
  return legible({ l: Math.max(tone.l + step, 0.3), c: tone.c * 1.1, h }, [ink])
}

/** A partner for a brand that names no accent: gold, unless the brand is golden itself. */
export function derivedAccent(brand: Tone, preset: Preset): string {
  const golden = isGolden(brand)
  if (preset === 'neon') {
    const cyan = !isGrey(brand) && hueWithin(brand, 135, 245)
    return hex(cyan ? { l: 0.92, c: 0.2, h: 118 } : { l: 0.86, c: 0.145, h: 198 })
  }
  if (preset === 'royal') return hex({ l: golden ? 0.88 : 0.82, c: golden ? 0.075 : 0.125, h: 86 })
  if (golden)
    return hex(preset === 'fresh' ? { l: 0.55, c: 0.2, h: 260 } : { l: 0.72, c: 0.18, h: 42 })
  return hex({ l: 0.84, c: 0.16, h: preset === 'fresh' ? 80 : 87 })
}

/** A colour as text on the given backgrounds. */
export function asText(tone: Tone, scheme: Scheme, backgrounds: [string, ...string[]]): string {
  if (scheme === 'dark') return legible({ ...tone, l: Math.max(tone.l, 0.76) }, backgrounds)
  return legible({ ...tone, h: shadeHue(tone) }, backgrounds)
}
