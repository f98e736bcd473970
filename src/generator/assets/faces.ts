import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import opentype, { type Font, type Glyph } from 'opentype.js'
import type { Preset } from '#contract/brand.ts'

const require = createRequire(import.meta.url)

interface Face {
  /** Any file at the root of the Fontsource package. */
  entry: string
  family: string
  cut: string
  /** Fontsource splits a face by script. Each part is parsed only when a name needs it. */
  subsets: string[]
}

const latin = ['latin', 'vietnamese', 'latin-ext']

const faces: Record<Preset, Face> = {
  classic: {
    entry: require.resolve('@fontsource/montserrat'),
    family: 'montserrat',
    cut: '800-normal',
    subsets: [...latin, 'cyrillic'],
  },
  neon: {
    entry: require.resolve('@fontsource/kanit'),
    family: 'kanit',
    cut: '800-italic',
    subsets: latin,
  },
  royal: {
    entry: require.resolve('@fontsource/playfair-display'),
    family: 'playfair-display',
    cut: '800-normal',
    subsets: [...latin, 'cyrillic'],
  },
  fresh: {
    entry: require.resolve('@fontsource/baloo-2'),
    family: 'baloo-2',
    cut: '800-normal',
    subsets: latin,
  },
}

const parsed = new Map<string, Font>()

function load({ entry, family, cut }: Face, subset: string): Font {
  const file = join(dirname(entry), 'files', `${family}-${subset}-${cut}.woff`)
  const font = parsed.get(file) ?? opentype.parse(new Uint8Array(readFileSync(file)).buffer)
  parsed.set(file, font)
  return font
}

/** A character in a preset's display face, if the face has it. */
export function findGlyph(
  preset: Preset,
  character: string,
): { font: Font; glyph: Glyph } | undefined {
  // Marks that did not compose need a text engine to position them.
  if (/\p{M}/u.test(character)) return undefined
  for (const subset of faces[preset].subsets) {
    const font = load(faces[preset], subset)
    const index = font.charToGlyphIndex(character)
    if (index > 0) return { font, glyph: font.glyphs.get(index) }
  }
  return undefined
}
