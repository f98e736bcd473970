import type { Preset, Theme } from '#contract/brand.ts'
import {
  contrast,
  hex,
  inkOn,
  isGolden,
  shadeHue,
  tintHue,
  toneOf,
} from '#generator/theme/colour.ts'
import type { Palette } from '#generator/theme/tokens.ts'
import { outline } from './lettering.ts'
import { gradient, place } from './svg.ts'

/** Emblems are drawn in a square of this many units. */
export const emblemSize = 64

/** Draws the brand's initial, centred on a point and fitted to a square. */
type Initial = (x: number, y: number, size: number, fill: string) => string

const sparkle = 'M0-10Q1.6-1.6 10 0 1.6 1.6 0 10-1.6 1.6-10 0-1.6-1.6 0-10Z'
const spade =
  'M0-10C3-5.5 9-2.5 9 2.2A4.4 4.4 0 0 1 1.2 5Q1.5 8 3.6 10H-3.6Q-1.5 8-1.2 5A4.4 4.4 0 0 1-9 2.2C-9-2.5-3-5.5 0-10Z'

/** Highlight, body and shade of a colour, which read as polished metal in a gradient. */
function metal(colour: string): string[] {
  const tone = toneOf(colour)
  return [
    hex({ ...tone, l: tone.l + 0.11, c: tone.c * 0.7 }),
    colour,
    hex({ l: tone.l - 0.15, c: tone.c, h: shadeHue(tone) }),
  ]
}

/** The brand's hue as dark enamel, for bright metal to stand on. */
function enamel(theme: Theme): string[] {
  const tone = toneOf(theme.primary)
  const h = shadeHue(tone)
  const [l, c] = h === tone.h ? [0.52, tone.c] : [0.34, tone.c * 0.3]
  return [
    hex({ l: Math.min(l, Math.max(tone.l, 0.36)), c, h }),
    hex({ l: l - 0.22, c: c * 0.7, h }),
  ]
}

/** The accent as metal. A golden brand is its own gold. */
function brightMetal(theme: Theme, colours: Palette): string[] {
  const brand = toneOf(theme.primary)
  const tone =
    isGolden(brand) && !theme.accent
      ? { ...brand, l: 0.84, h: tintHue(brand) }
      : toneOf(colours.accent)
  return metal(hex({ ...tone, l: Math.max(tone.l, 0.78) }))
}

const emblems: Record<Preset, (initial: Initial, colours: Palette, theme: Theme) => string> = {
  // A gaming chip.
  classic: (initial, colours, theme) =>
    gradient('a', brightMetal(theme, colours), 0.4) +
    gradient('b', enamel(theme), 0.4) +
    '<circle cx="32" cy="32" r="31.5" fill="url(#a)"/><circle cx="32" cy="32" r="29.7" fill="url(#b)"/>' +
    '<circle cx="32" cy="32" r="26.74" fill="none" stroke="url(#a)" stroke-width="6.4" stroke-dasharray="9 12" stroke-dashoffset="4.5"/>' +
    '<circle cx="32" cy="32" r="20.4" fill="url(#b)" stroke="url(#a)" stroke-width="1.6"/>' +
    initial(32, 32, 22, '#ffffff'),

  // A cut gem with a spark of light on its edge.
  neon: (initial, colours) =>
    gradient('a', [colours.primary, colours['primary-2']], 1) +
    '<path d="M32 4.5 56 18.3V45.7L32 59.5 8 45.7V18.3Z" fill="url(#a)" stroke="url(#a)" stroke-width="8" stroke-linejoin="round"/>' +
    '<path d="M32 5.5 55 18.8 9 45.2V18.8Z" fill="#ffffff" opacity=".16"/>' +
    `<path d="M41 10.7 32 5.5 9 18.8V33M23 53.3 32 58.5 55 45.2V31" fill="none" stroke="${colours.accent}" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round"/>` +
    initial(32, 32, 27, colours['on-primary']),

  // A crowned shield.
  royal: (initial, colours, theme) =>
    gradient('a', brightMetal(theme, colours)) +
    gradient('b', enamel(theme)) +
    '<g fill="url(#a)"><path d="M17 17 13 5.5 23.5 10.5 32 2 40.5 10.5 51 5.5 47 17Z"/><circle cx="13" cy="5.5" r="2.2"/><circle cx="32" cy="2.6" r="2.4"/><circle cx="51" cy="5.5" r="2.2"/>' +
    '<path d="M9 19H55V38C55 51 44 59 32 64 20 59 9 51 9 38Z"/></g>' +
    '<path d="M12 22H52V38C52 49 42.5 56 32 60.7 21.5 56 12 49 12 38Z" fill="url(#b)"/>' +
    initial(32, 38.5, 23, 'url(#a)'),

  // Two fanned cards, made to stand on a header in the brand's own colour.
  fresh: (initial, colours) => {
    const card = inkOn(colours.header)
    const back =
      contrast(colours.accent, colours.header) >= 1.5 ? colours.accent : colours['tile-2']
    return (
      `<rect x="18" y="7" width="39" height="50" rx="11" fill="${back}" transform="rotate(14 37 32)"/>` +
      `<g transform="rotate(-8 27 33)"><rect x="5" y="7" width="43" height="52" rx="12" fill="${card}"/>${initial(26.5, 33, 27, colours.header)}</g>`
    )
  },
}

/** The preset's emblem, with the brand's initial, or a drawn sign where the face cannot write it. */
export function emblem(name: string, theme: Theme, colours: Palette): string {
  const first = name.normalize('NFC').match(/[\p{L}\p{N}]/u)?.[0] ?? ''
  const letter = outline(first.toUpperCase(), theme.preset)
  const initial: Initial = (x, y, size, fill) => {
    if (!letter) {
      return place(
        `<path d="${theme.preset === 'neon' ? sparkle : spade}" fill="${fill}"/>`,
        x,
        y,
        size / 18,
      )
    }
    const { left, right, top, bottom } = letter
    const scale = size / Math.max((right - left) / 1.15, bottom - top)
    return place(
      `<g fill="${fill}">${letter.svg}</g>`,
      x - (scale * (left + right)) / 2,
      y - (scale * (top + bottom)) / 2,
      scale,
    )
  }
  return emblems[theme.preset](initial, colours, theme)
}
