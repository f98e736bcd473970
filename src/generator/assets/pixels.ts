import culori from 'culori/require'
import { contrast } from '#generator/theme/colour.ts'

/** Rows of RGBA bytes. */
export interface Pixels {
  data: Buffer
  width: number
  height: number
}

/** A logo without its margins. `paper` is the solid colour that it came on, if it came on one. */
export interface Artwork extends Pixels {
  paper?: string
}

const channel = ({ data, width }: Pixels, x: number, y: number, index: number) =>
  data[(y * width + x) * 4 + index] ?? 0

function colourAt(pixels: Pixels, x: number, y: number): string {
  const [r = 0, g = 0, b = 0] = [0, 1, 2].map((index) => channel(pixels, x, y, index) / 255)
  return culori.formatHex({ mode: 'rgb', r, g, b })
}

/** Whether a pixel is part of the drawing. The tolerance absorbs JPEG noise. */
function inkTest(pixels: Pixels, paper?: string): (x: number, y: number) => boolean {
  if (!paper) return (x, y) => channel(pixels, x, y, 3) > 16
  const rgb = [...Buffer.from(paper.slice(1), 'hex')]
  return (x, y) => rgb.some((value, index) => Math.abs(channel(pixels, x, y, index) - value) > 20)
}

function findPaper(pixels: Pixels): string | undefined {
  const paper = colourAt(pixels, 0, 0)
  const isInk = inkTest(pixels, paper)
  const isPaper = (x: number, y: number) => channel(pixels, x, y, 3) === 255 && !isInk(x, y)
  const { width, height } = pixels
  for (let x = 0; x < width; x++) if (!isPaper(x, 0) || !isPaper(x, height - 1)) return undefined
  for (let y = 0; y < height; y++) if (!isPaper(0, y) || !isPaper(width - 1, y)) return undefined
  return paper
}

/** The smallest rectangle around the ink in the first `columns` columns. */
function cropToInk(art: Artwork, columns = art.width): Artwork {
  const isInk = inkTest(art, art.paper)
  let [left, right, top, bottom] = [columns, -1, -1, -1]
  for (let y = 0; y < art.height; y++) {
    let first = 0
    while (first < columns && !isInk(first, y)) first++
    if (first === columns) continue
    let last = columns - 1
    while (!isInk(last, y)) last--
    left = Math.min(left, first)
    right = Math.max(right, last)
    if (top < 0) top = y
    bottom = y
  }
  // One flat colour: that colour is the drawing, not its paper.
  if (top < 0) return { ...art, paper: undefined }
  const rows = Array.from({ length: bottom - top + 1 }, (_, row) => {
    const start = (top + row) * art.width
    return art.data.subarray((start + left) * 4, (start + right + 1) * 4)
  })
  return {
    data: Buffer.concat(rows),
    width: right - left + 1,
    height: rows.length,
    paper: art.paper,
  }
}

export const trim = (pixels: Pixels): Artwork => cropToInk({ ...pixels, paper: findPaper(pixels) })

/** Without its transparent margins alone. */
export const trimClear = ({ data, width, height }: Pixels): Pixels =>
  cropToInk({ data, width, height })

/** The share of a picture that the ground shows through. */
export function clearShare({ data }: Pixels): number {
  let clear = 0
  for (let at = 3; at < data.length; at += 4) if ((data[at] ?? 0) < 128) clear++
  return clear / (data.length / 4)
}

/** Whether all that is drawn has one colour. A faint pixel's own colour is too coarse to judge. */
export function hasOneColour({ data }: Pixels): boolean {
  return [0, 1, 2].every((index) => {
    let [least, most] = [255, 0]
    for (let at = 0; at < data.length; at += 4) {
      if ((data[at + 3] ?? 0) < 48) continue
      least = Math.min(least, data[at + index] ?? 0)
      most = Math.max(most, data[at + index] ?? 0)
    }
    return most - least <= 24
  })
}

/** The roughly square sign that opens a wide logo, where a clear gap parts it from the name. */
export function leadingSymbol(art: Artwork): Artwork | undefined {
  const isInk = inkTest(art, art.paper)
  let gap = 0
  for (let x = 0; x < Math.min(art.width, art.height * 1.7); x++) {
    let y = 0
    while (y < art.height && !isInk(x, y)) y++
    gap = y === art.height ? gap + 1 : 0
    if (gap >= art.height * 0.12 && x - gap >= art.height * 0.7) return cropToInk(art, x)
  }
  return undefined
}

/**
 * The share of a logo's outline that melts into a background. Only the outline counts: white
 * letters inside a red badge are as clear on white as anywhere.
 */
export function lostShare(art: Pixels, background: string): number {
  const solid = (x: number, y: number) => x >= 0 && x < art.width && channel(art, x, y, 3) > 96
  const faint = new Map<string, boolean>()
  let [edges, lost] = [0, 0]
  for (let y = 0; y < art.height; y += Math.ceil(art.height / 48)) {
    for (let x = 0; x < art.width; x++) {
      if (!solid(x, y) || (solid(x - 1, y) && solid(x + 1, y))) continue
      const colour = colourAt(art, x, y)
      if (!faint.has(colour)) faint.set(colour, contrast(colour, background) < 1.9)
      edges++
      if (faint.get(colour)) lost++
    }
  }
  return edges === 0 ? 0 : lost / edges
}
