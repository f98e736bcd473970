import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import type { Font, Glyph } from 'opentype.js'

const require = createRequire(import.meta.url)

const sources = {
  round: require.resolve('@fontsource/paytone-one/files/paytone-one-latin-400-normal.woff'),
  comic: require.resolve('@fontsource/bangers/files/bangers-latin-400-normal.woff'),
  slab: require.resolve('@fontsource/alfa-slab-one/files/alfa-slab-one-latin-400-normal.woff'),
  plain: require.resolve('@fontsource/be-vietnam-pro/files/be-vietnam-pro-latin-600-normal.woff'),
}

export type FaceName = keyof typeof sources

/** Fontsource splits a face into one file for each subset of characters. */
export type Face = readonly Font[]

const subsets = ['latin', 'vietnamese', 'latin-ext']
const loaded = new Map<FaceName, Promise<Face>>()

async function read(name: FaceName): Promise<Face> {
  const { default: opentype } = await import('opentype.js')
  return Promise.all(
    subsets.map(async (subset) => {
      const file = await readFile(sources[name].replace(/latin(?=-\d+-normal\.woff$)/, subset))
      return opentype.parse(new Uint8Array(file).buffer)
    }),
  )
}

export function loadFace(name: FaceName): Promise<Face> {
  const face = loaded.get(name) ?? read(name)
  loaded.set(name, face)
  return face
}

/** Outlines are drawn with this many units to the em: whole numbers are then exact enough. */
export const em = 100

interface Placed {
  glyph: Glyph
  x: number
  scale: number
}

/** Each character's glyph and position, or nothing if the face lacks one of them. */
export function typeset(face: Face, text: string): { glyphs: Placed[]; width: number } | undefined {
  const glyphs: Placed[] = []
  let width = 0
  let previous: { font: Font; glyph: Glyph } | undefined
  for (const character of text) {
    const font = face.find((subset) => subset.charToGlyphIndex(character) > 0)
    if (!font) return undefined
    const glyph = font.charToGlyph(character)
    const scale = em / font.unitsPerEm
    if (previous?.font === font) width += font.getKerningValue(previous.glyph, glyph) * scale
    glyphs.push({ glyph, x: width, scale })
    width += (glyph.advanceWidth ?? 0) * scale
    previous = { font, glyph }
  }
  return { glyphs, width }
}

/** Path data in relative steps, so that a repeated letter compresses. `drop` bends the baseline. */
export function outline(glyphs: Placed[], left: number, drop: (x: number) => number): string {
  let d = ''
  for (const { glyph, x: offset, scale } of glyphs) {
    const origin = Math.round(left + offset)
    const point = (x: number, y: number): [number, number] => [
      origin + Math.round(x * scale),
      Math.round(drop(origin + x * scale) - y * scale),
    ]
    let [penX, penY] = [0, 0]
    const step = ([x, y]: [number, number]) => `${x - penX} ${y - penY}`
    for (const command of glyph.path.commands) {
      if (command.type === 'Z') continue
      const end = point(command.x, command.y)
      if (command.type === 'M') d += `${d ? 'z' : ''}M${end.join(' ')}`
      else if (command.type === 'Q') d += `q${step(point(command.x1, command.y1))} ${step(end)}`
      else if (command.type === 'C')
        d += `c${step(point(command.x1, command.y1))} ${step(point(command.x2, command.y2))} ${step(end)}`
      else if (step(end) !== '0 0') d += `l${step(end)}`
      ;[penX, penY] = end
    }
  }
  return d && `${d.replaceAll(' -', '-')}z`
}
