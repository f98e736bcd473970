import type { PathCommand } from 'opentype.js'
import type { Preset } from '#contract/brand.ts'
import { findGlyph } from './faces.ts'
import { escapeXml } from './svg.ts'

/** Text drawn from the origin along its baseline, 1000 units to the em, with no fill of its own. */
export interface Lettering {
  svg: string
  left: number
  right: number
  /** Negative: above the baseline. */
  top: number
  bottom: number
  advance: number
}

const em = 1000

// Outlines are rounded to whole units: a thousandth of an em is far below a pixel.
function pathData(command: PathCommand): string {
  if (command.type === 'Z') return 'Z'
  const first = 'x1' in command ? [command.x1, command.y1] : []
  const second = 'x2' in command ? [command.x2, command.y2] : []
  return command.type + [...first, ...second, command.x, command.y].map(Math.round).join(' ')
}

/** `text` as outlines in the preset's face, or nothing when the face lacks one of its characters. */
export function outline(text: string, preset: Preset, tracking = 0): Lettering | undefined {
  const box = { left: Infinity, right: 0, top: 0, bottom: 0 }
  let data = ''
  let advance = 0
  let previous: ReturnType<typeof findGlyph>
  for (const character of text) {
    const found = findGlyph(preset, character)
    if (!found) return undefined
    const { font, glyph } = found
    const scale = em / font.unitsPerEm
    if (previous?.font === font) advance += font.getKerningValue(previous.glyph, glyph) * scale
    const path = glyph.getPath(advance, 0, em)
    if (path.commands.length > 0) {
      const { x1, y1, x2, y2 } = path.getBoundingBox()
      box.left = Math.min(box.left, x1)
      box.right = Math.max(box.right, x2)
      box.top = Math.min(box.top, y1)
      box.bottom = Math.max(box.bottom, y2)
      data += path.commands.map(pathData).join('')
    }
    advance += (glyph.advanceWidth ?? 0) * scale + tracking
    previous = found
  }
  return data ? { svg: `<path d="${data}"/>`, ...box, advance } : undefined
}

function estimatedWidth(character: string): number {
  if (/[\p{Mn}\p{Cf}]/u.test(character)) return 0
  if (
    /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{Emoji_Presentation}]/u.test(
      character,
    )
  )
    return em
  return em * (character === ' ' ? 0.28 : /\p{sc=Arabic}/u.test(character) ? 0.48 : 0.64)
}

/** `text` for the visitor's own fonts to draw, held to an estimated width so that it always fits. */
export function systemText(text: string, preset: Preset): Lettering {
  const width = Math.max(
    em / 2,
    [...text].reduce((sum, character) => sum + estimatedWidth(character), 0),
  )
  const family = preset === 'royal' ? 'serif' : 'system-ui,sans-serif'
  return {
    svg: `<text font-family="${family}" font-size="${em}" font-weight="800" textLength="${width}" lengthAdjust="spacingAndGlyphs">${escapeXml(text)}</text>`,
    left: 0,
    right: width,
    top: -em,
    bottom: em * 0.3,
    advance: width,
  }
}
