import type { Preset, Scheme } from '#contract/brand.ts'
import { hueDistance, hueWithin, isGrey, shadeHue, type Tone, tintHue } from './colour.ts'
import { presets, type SurfaceToken } from './presets.ts'

/** Gives the tone of each surface level: the preset's lightness, tinted by the brand. */
export function surfaceTones(brand: Tone, preset: Preset, scheme: Scheme) {
  const { levels, anchor } = presets[preset][scheme]
  let h = scheme === 'dark' ? shadeHue(brand) : tintHue(brand)
  let tint = Math.min(1, 0.15 + brand.c / 0.11)
  if (anchor) {
    const pull = isGrey(brand) ? 0 : Math.sin(((brand.h - anchor.hue) * Math.PI) / 180)
    h = anchor.hue + Math.max(-1, Math.min(1, pull * 4)) * anchor.reach
    // Red lacquer would fight a green or blue brand, which gets a warm black instead.
    const clashes =
      preset === 'royal' && scheme === 'dark' && (isGrey(brand) || hueDistance(brand.h, 15) > 45)
    tint = clashes ? 0.25 : 1
    if (clashes) h = 65
  } else if (scheme === 'dark' && hueWithin(brand, 50, 130)) {
    // Dark orange, yellow and lime are mud at full strength.
    tint *= 0.35
  }
  return (token: SurfaceToken): Tone => ({ l: levels[token][0], c: levels[token][1] * tint, h })
}
