import { em, type Face, outline, typeset } from './faces.ts'
import type { Material } from './materials.ts'
import { escapeText, linear, shared } from './svg.ts'

/** Writes one text, whole or in lines, at `em` units to the em. */
export interface Writer {
  width(text: string): number
  /** Unpainted, with its baseline on y = 0. `arch` drops its ends by that many units. */
  write(text: string, anchor: 'left' | 'centre' | 'right', arch?: number): string
  /** The distance between baselines, in ems. */
  leading: number
}

const shift = { left: 0, centre: -0.5, right: -1 }

/** Generous advances in ems, since the reader's device chooses the font. */
const advances: [RegExp, number][] = [
  [/[\p{Mn}\p{Cf}]/u, 0],
  [/\s/, 0.32],
  [
    /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}\uff00-\uffef]/u,
    1.02,
  ],
  [/\p{sc=Tamil}/u, 0.98],
  [/[\p{sc=Myanmar}\p{sc=Khmer}\p{Lu}]/u, 0.84],
  [/\p{sc=Arabic}/u, 0.58],
]

function systemWriter(language: string | undefined, rtl: boolean): Writer {
  const anchors = { left: rtl ? 'end' : 'start', centre: 'middle', right: rtl ? 'start' : 'end' }
  return {
    leading: 1.34,
    width: (text) =>
      [...text].reduce(
        (sum, c) => sum + em * (advances.find(([script]) => script.test(c))?.[1] ?? 0.68),
        0,
      ),
    write: (text, anchor) =>
      `<text font-family="system-ui,sans-serif" font-size="${em}" font-weight="700" text-anchor="${anchors[anchor]}"${rtl ? ' direction="rtl"' : ''}${language ? ` xml:lang="${language}"` : ''}>${escapeText(text)}</text>`,
  }
}

/** Outlines where the face has every character, since a picture cannot load a font. Otherwise the device's font. */
export function writerFor(face: Face, whole: string, language?: string, rtl = false): Writer {
  if (rtl || !typeset(face, whole)) return systemWriter(language, rtl)
  return {
    leading: /\p{M}/u.test(whole.normalize('NFD')) ? 1.24 : 1.02,
    width: (text) => typeset(face, text)?.width ?? 0,
    write(text, anchor, arch = 0) {
      const { glyphs = [], width = 0 } = typeset(face, text) ?? {}
      const left = width * shift[anchor]
      // A short word takes only the top of the curve, which would otherwise bend its letters.
      const reach = Math.max(width / 2, 2 * em)
      return `<path d="${outline(glyphs, left, (x) => arch * ((x - left - width / 2) / reach) ** 2)}"/>`
    },
  }
}

/** Written text as a game's logo: filled with metal, outlined and extruded. */
export function embossed(
  written: string,
  [light, mid, dark, edge]: Material,
  rim?: string,
): string {
  const shape = shared(written)
  const layer = (y: number, colour: string, width: number) =>
    `<g${y ? ` transform="translate(0 ${y})"` : ''} fill="${colour}" stroke="${colour}" stroke-width="${width}">${shape}</g>`
  return (
    (rim ? layer(5, rim, 30) : '') +
    layer(9, edge, 19) +
    layer(1, edge, 19) +
    layer(7, dark, 5) +
    layer(3, edge, 2) +
    `<g fill="${linear('#fff', `${light}@.3`, `${mid}@.62`, mid)}" stroke="${light}" stroke-width="1.5">${shape}</g>`
  )
}
