import culori from 'culori/require'
import type { Hue } from './keywords.ts'
import type { Material } from './materials.ts'

/** A backdrop's colours, from the light behind the hero out to the corners. */
export type Palette = readonly [glow: string, bright: string, deep: string, night: string]

export const palettes: Record<Hue, Palette> = {
  red: ['#ffd27a', '#f5402c', '#960b22', '#33030f'],
  orange: ['#fff0a0', '#ff9420', '#c2360e', '#42100c'],
  gold: ['#fff6c0', '#f0a818', '#8a4408', '#291204'],
  green: ['#e6ff9c', '#22bb58', '#07643c', '#02241b'],
  teal: ['#d0fff0', '#14c8c4', '#076886', '#032238'],
  blue: ['#c0f6ff', '#1e9cff', '#1240b8', '#07124a'],
  navy: ['#a8c8ff', '#4658dc', '#1c1c70', '#080824'],
  purple: ['#ffbcf8', '#b040f5', '#54149e', '#1a0640'],
  pink: ['#ffe8d0', '#ff5ca8', '#a81478', '#3c0638'],
}

/** Shades of a colour at each lightness. A grey stays grey, and is darker so that gold stands out on it. */
function shades(colour: string, lightness: readonly number[], drift = 0): Palette {
  const { c = 0, h: base = 0 } = culori.oklch(colour) ?? {}
  const shade = (index: number) => {
    const l = (lightness[index] ?? 0) * (c < 0.03 && index ? 0.8 : 1)
    const h = base + drift * (1 - index / 3)
    // Dark yellow looks like mud, so its shadows lean towards amber.
    const hue = h > 70 && h < 118 ? h - (h - 45) * Math.min(1, (0.95 - l) * 1.7) : h
    return culori.formatHex(culori.clampChroma({ mode: 'oklch', l, c: c * 1.15, h: hue }, 'oklch'))
  }
  return [shade(0), shade(1), shade(2), shade(3)]
}

/** `drift` turns the hue of the light by some degrees, so that one brand's banners differ. */
export const brandPalette = (colour: string, drift: number): Palette =>
  shades(colour, [0.92, 0.68, 0.41, 0.21], drift)

/** Light enough for its own outline colour to be read on it. */
export const brandMaterial = (colour: string): Material => shades(colour, [0.95, 0.83, 0.72, 0.22])
