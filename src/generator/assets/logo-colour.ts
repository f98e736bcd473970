import culori from 'culori/require'
import { readImage } from './image.ts'
import { trim } from './pixels.ts'

/** Below this chroma a colour reads as black, white or grey. */
const leastChroma = 0.04
/** Less than this share of the drawing is an edge or JPEG noise, not a colour of the logo. */
const leastShare = 0.005

function countColours(data: Buffer): Map<number, number> {
  const counts = new Map<number, number>()
  for (let at = 0; at < data.length; at += 4) {
    if ((data[at + 3] ?? 0) < 128) continue
    const rgb = data.readUIntBE(at, 3)
    counts.set(rgb, (counts.get(rgb) ?? 0) + 1)
  }
  return counts
}

/** The commonest shade of the hue that a logo shows most. None for a logo without colour. */
export async function logoColour(file: string): Promise<string | undefined> {
  const counts = countColours(trim(await readImage(file)).data)
  const shades = [...counts].map(([rgb, count]) => {
    const [r = 0, g = 0, b = 0] = [16, 8, 0].map((shift) => ((rgb >> shift) & 255) / 255)
    const { c, h = 0 } = culori.oklch({ mode: 'rgb', r, g, b })
    return { hex: culori.formatHex({ mode: 'rgb', r, g, b }), count, chroma: c, hue: h }
  })
  type Shade = (typeof shades)[number]
  const area = (group: Shade[]) => group.reduce((sum, { count }) => sum + count, 0)
  // By chroma too, so that a vivid mark beats a larger, nearly black name.
  const weight = (group: Shade[]) => group.reduce((sum, it) => sum + it.count * it.chroma ** 2, 0)

  const coloured = shades.filter(({ chroma }) => chroma >= leastChroma)
  const [hue = []] = [...Map.groupBy(coloured, (it) => Math.round(it.hue / 30) % 12).values()]
    .filter((group) => area(group) >= area(shades) * leastShare)
    .sort((a, b) => weight(b) - weight(a))
  return hue.sort((a, b) => b.count - a.count)[0]?.hex
}
