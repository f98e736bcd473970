// The bundle is one file. The package's main entry is 150, which every command would wait for.
import culori from 'culori/require'

/** A colour in OKLCH: lightness 0 to 1, chroma 0 to about 0.33, hue in degrees. */
export interface Tone {
  l: number
  c: number
  h: number
}

/** The hue that greys lean to: a cool slate. */
const greyHue = 262

export const contrast = (a: string, b: string): number => culori.wcagContrast(a, b)

export const isGrey = ({ c }: Tone): boolean => c < 0.025

export const hueWithin = ({ h }: Tone, from: number, to: number): boolean => h >= from && h < to

export const isGolden = (tone: Tone): boolean => !isGrey(tone) && hueWithin(tone, 58, 118)

export const hueDistance = (a: number, b: number): number =>
  180 - Math.abs((Math.abs(a - b) % 360) - 180)

export function toneOf(colour: string): Tone {
  const parsed = culori.oklch(colour)
  if (!parsed) throw new Error(`${JSON.stringify(colour)} is not a colour`)
  return { l: parsed.l, c: parsed.c, h: parsed.h ?? greyHue }
}

/** Gives up chroma, never hue or lightness, to fit sRGB. */
export function hex({ l, c, h }: Tone): string {
  return culori.formatHex(
    culori.clampChroma({ mode: 'oklch', l: Math.min(1, Math.max(0, l)), c, h }, 'oklch'),
  )
}

export function withAlpha(colour: string, alpha: number): string {
  return (
    colour +
    Math.round(alpha * 255)
      .toString(16)
      .padStart(2, '0')
  )
}

export const isDark = (colour: string): boolean =>
  contrast(colour, '#fff') >= contrast(colour, '#000')

/**
 * The colour nearest to `tone` in lightness that reaches `minimum` against all of `others`.
 * Each candidate is measured as hex, because rounding can take a passing colour under the line.
 */
export function legible(tone: Tone, others: readonly [string, ...string[]], minimum = 4.5): string {
  const lighten = isDark(others[0])
  for (let { l } = tone; l >= 0 && l <= 1.001; l += lighten ? 0.005 : -0.005) {
    const candidate = hex({ ...tone, l })
    if (others.every((other) => contrast(candidate, other) >= minimum)) return candidate
  }
  return lighten ? '#ffffff' : '#000000'
}

/** Text for a fill: white where that passes, else a near black of the fill's own hue. */
export function inkOn(fill: string): string {
  if (contrast('#ffffff', fill) >= 4.5) return '#ffffff'
  const tone = toneOf(fill)
  return legible({ l: 0.2, c: Math.min(tone.c, 0.04), h: shadeHue(tone) }, [fill])
}

/** Yellow turns olive as it darkens, so its shades lean to amber. */
export const shadeHue = (tone: Tone): number => (hueWithin(tone, 72, 118) ? 72 : tone.h)

/** Lemon turns khaki when it is dimmed even slightly, so its tints lean to butter. */
export const tintHue = (tone: Tone): number => (hueWithin(tone, 96, 114) ? 96 : tone.h)
