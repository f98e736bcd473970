import { round } from './svg.ts'

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`

export function box(x: number, y: number, width: number, height: number, r = 0): string {
  if (!r) return `M${x} ${y}h${width}v${height}h${-width}z`
  const [w, h] = [width - 2 * r, height - 2 * r]
  return `M${x + r} ${y}h${w}q${r} 0 ${r} ${r}v${h}q0 ${r} ${-r} ${r}h${-w}q${-r} 0 ${-r} ${-r}v${-h}q0 ${-r} ${r} ${-r}z`
}

/** A point at a distance from the origin, `turns` of a circle clockwise from the top. */
export function polar(r: number, turns: number): string {
  const angle = turns * 2 * Math.PI
  return `${round(r * Math.sin(angle))} ${round(-r * Math.cos(angle))}`
}

export function burst(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, i) =>
    polar(i % 2 ? inner : outer, i / points / 2),
  )
  return `M${corners.join(' ')}z`
}

/** Every `step`th of `count` slices of a disc, starting with slice `first`. */
export function slices(r: number, count: number, step: number, first = 0): string {
  let d = ''
  for (let i = first; i < count; i += step) {
    d += `M0 0L${polar(r, i / count)}A${r} ${r} 0 0 1 ${polar(r, (i + 1) / count)}z`
  }
  return d
}

/** Closes the right half of an outline with its reflection. Takes absolute M, L, Q and C, one segment each. */
export function symmetric(half: string): string {
  const segments = [...half.matchAll(/([MLQC])([^MLQC]+)/g)].map(([, command, rest = '']) => {
    const numbers = (rest.match(/-?\d+/g) ?? []).map(Number)
    const points = numbers.flatMap((x, i) => (i % 2 ? [] : [`${-x} ${numbers[i + 1]}`]))
    return { command, end: points.pop(), controls: points.reverse() }
  })
  const back = segments
    .slice(1)
    .map(({ command, controls }, i) => command + [...controls, segments[i]?.end].join(' '))
  return `${half}${back.reverse().join('').replaceAll(' -', '-')}z`
}

export const spade = symmetric('M0-40C14-20 36-10 36 9C36 28 12 30 4 17Q6 32 14 39L0 39')
export const heart = symmetric('M0-18C8-42 38-36 38-12C38 8 12 22 0 38')
export const sevenShape = 'M-62-78H70V-48C34-12 22 30 22 78H-38C-34 28-12-12 16-40H-30L-36-24H-62z'

/** Centre lines of the few characters that appear on balls and cards, 24 units tall. */
export const marks = {
  3: 'M-6-9C4-17 13-3-1-1C14 0 6 18-7 9',
  5: 'M6-12H-4L-6-1C12-7 11 19-7 10',
  7: 'M-7-12H8Q0-2-2 12',
  8: 'M0-1C-10-3-7-12 0-12S10-3 0-1C-12 1-8 12 0 12S12 1 0-1',
  A: 'M-9 12L0-12L9 12M-5 5H5',
  B: 'M-6-1H0C9-1 9-12 0-12H-6V12H1C11 12 11-1 0-1',
  K: 'M-7-12V12M7-12L-6 2M-1-2L8 12',
}
