import type { Material } from './materials.ts'
import { linear, radial, round, shared, spherical } from './svg.ts'

/** A motif, drawn around the origin within about 100 units each way. Some take a main colour, or have variants 0 to 2. */
export type Drawing = (tint?: Material, variant?: number) => string

const faded = (opacity: number) => (opacity < 1 ? ` opacity="${opacity}"` : '')

export const flat = (d: string, fill: string, opacity = 1): string =>
  `<path d="${d}" fill="${fill}"${faded(opacity)}/>`

export const line = (d: string, stroke: string, width = 3, opacity = 1): string =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}"${faded(opacity)}/>`

export const dashes = (d: string, stroke: string, width: number, pattern: string): string =>
  `<path d="${d}" fill="none" stroke="${stroke}" stroke-width="${width}" stroke-dasharray="${pattern}"${pattern.startsWith('0 ') ? '' : ' stroke-linecap="butt"'}/>`

export const dot = (x: number, y: number, r: number, fill: string, opacity = 1): string =>
  `<circle cx="${round(x)}" cy="${round(y)}" r="${round(r, 1)}" fill="${fill}"${faded(opacity)}/>`

export const shade = ([light, mid, dark]: Material): string => linear(light, `${mid}@.42`, dark)

/** A shaded shape with a thin outline. */
export const inked = (d: string, material: Material, width = 3): string =>
  `<path d="${d}" fill="${shade(material)}" stroke="${material[3]}" stroke-width="${width}"/>`

/** A shape with a heavy outline and a lit rim, extruded downwards by `depth`. */
export function solid(d: string, material: Material, depth = 0, fill = shade(material)): string {
  const [light, mid, dark, edge] = material
  const shape = shared(`<path d="${d}"/>`)
  const side = `<g transform="translate(0 ${depth})" fill="${dark}" stroke="${edge}" stroke-width="7">${shape}</g><g transform="translate(0 ${depth})" stroke="${dark}" fill="${dark}" stroke-width="2">${shape}</g>`
  return `${depth ? side : ''}<g stroke="${edge}" stroke-width="7">${shape}</g><g fill="${fill}" stroke="${linear(light, mid)}" stroke-width="2.5">${shape}</g>`
}

/** A shape that bulges towards the light. */
export const plump = (d: string, material: Material): string =>
  solid(d, material, 0, spherical(material[0], `${material[1]}@.45`, material[2]))

export const gloss = (d: string, opacity = 0.8): string =>
  flat(d, linear('#fff', '#fff/0'), opacity)

export const glow = (x: number, y: number, r: number, colour: string, opacity = 1): string =>
  dot(x, y, r, radial(colour, `${colour}/.35@.5`, `${colour}/0`), opacity)

/** A stroke with an outline, for stems, whiskers and handles. */
export const cord = (d: string, material: Material, width: number): string =>
  line(d, material[3], width + 5) +
  line(d, material[1], width) +
  line(d, material[0], round(width / 3, 1), 0.7)

export function at(x: number, y: number, scale: number, drawing: string, turn = 0): string {
  const steps = [
    x || y ? `translate(${round(x)} ${round(y)})` : '',
    turn ? `rotate(${round(turn)})` : '',
    scale === 1 ? '' : `scale(${round(scale, 3)})`,
  ].join('')
  return steps ? `<g transform="${steps}">${drawing}</g>` : drawing
}

export const stretch = (x: number, y: number, drawing: string): string =>
  `<g transform="scale(${x} ${y})">${drawing}</g>`

/** The drawing and its reflection. */
export const pair = (drawing: string): string => shared(drawing) + stretch(-1, 1, shared(drawing))

export const times = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')

export const around = (count: number, drawing: string): string =>
  times(count, (index) => at(0, 0, 1, shared(drawing), (index * 360) / count))

export const sparkle = (x: number, y: number, size: number): string =>
  at(x, y, round(size / 20, 1), shared(flat('M0-20Q2-2 20 0Q2 2 0 20Q-2 2-20 0Q-2-2 0-20', '#fff')))

/** A glossy ball. */
export const orb = (x: number, y: number, r: number, material: Material): string =>
  at(
    x,
    y,
    r / 40,
    shared(
      `<circle r="40" fill="${spherical(material[0], `${material[1]}@.45`, material[2])}" stroke="${material[3]}" stroke-width="3"/>${gloss('M-27-12C-28-38 16-42 22-24C6-28-14-24-27-12')}`,
    ),
  )
