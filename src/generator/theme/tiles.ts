import type { Preset } from '#contract/brand.ts'
import { hueDistance, hueWithin, isGrey, legible, type Tone } from './colour.ts'
import { presets } from './presets.ts'

/** Four gradient pairs of clearly different hues, led by the brand's, that all carry `ink`. */
export function tileColours(brand: Tone, preset: Preset, ink: string) {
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
