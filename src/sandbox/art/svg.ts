/*
 * Drawings are plain strings. They describe their gradients and repeated parts in place, and
 * `svgDocument` moves those into <defs>, so any drawings combine without clashing ids.
 */

export interface Picture {
  width: number
  height: number
  scene: string
  /** All its text, which lies on top. */
  lettering?: string
}

export const round = (value: number, digits = 0): number => Number(value.toFixed(digits))

/** Markup that is stored once however often it appears. */
export const shared = (markup: string): string => `<shared>${markup}</shared>`

/** A stop is a colour, then optionally an opacity and an offset: `#fff`, `#fff/0`, `#fff/.5@.3`. */
export const linear = (...stops: string[]): string => `paint(down ${stops.join(' ')})`
export const across = (...stops: string[]): string => `paint(across ${stops.join(' ')})`
export const radial = (...stops: string[]): string => `paint(centre ${stops.join(' ')})`
/** Lit from the upper left, like a ball. */
export const spherical = (...stops: string[]): string => `paint(lit ${stops.join(' ')})`

const geometry: Record<string, string> = {
  down: ' x2="0" y2="1"',
  lit: ' cx=".38" cy=".28" r=".78"',
}

function gradient(id: string, description: string): string {
  const [kind = '', ...stops] = description.split(' ')
  const tag = kind === 'down' || kind === 'across' ? 'linearGradient' : 'radialGradient'
  const body = stops.map((stop, index) => {
    const [ink = '', offset = round(index / (stops.length - 1), 2)] = stop.split('@')
    const [colour, opacity] = ink.split('/')
    return `<stop${offset ? ` offset="${offset}"` : ''} stop-color="${colour}"${opacity ? ` stop-opacity="${opacity}"` : ''}/>`
  })
  return `<${tag} id="${id}"${geometry[kind] ?? ''}>${body.join('')}</${tag}>`
}

const innermostShared = /<shared>((?:(?!<shared>).)*?)<\/shared>/g
const singleElement = /^<\w+[^>]*\/>$/

export function svgDocument(width: number, height: number, drawing: string): string {
  const ids = new Map<string, string>()
  let defs = ''
  const define = (key: string, write: (id: string) => string): string => {
    let id = ids.get(key)
    if (!id) {
      id = (ids.size + 10).toString(36).replace(/^\d/, '_$&')
      ids.set(key, id)
      defs += write(id)
    }
    return id
  }
  const hoist = (_: string, part: string): string => {
    const named = (id: string) =>
      singleElement.test(part) ? part.replace(' ', ` id="${id}" `) : `<g id="${id}">${part}</g>`
    return `<use href="#${define(part, named)}"/>`
  }
  let body = drawing.replace(/="paint\(([^)]+)\)"/g, (_, paint: string) => {
    return `="url(#${define(paint, (id) => gradient(id, paint))})"`
  })
  while (body.includes('<shared>')) body = body.replace(innermostShared, hoist)
  const content = `<defs>${defs}</defs>${body}`
    .replace(/<g ([^>]+)><use (href="#\w+")\/><\/g>/g, '<use $2 $1/>')
    .replace(/(offset|opacity)="0\./g, '$1=".')
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke-linejoin="round" stroke-linecap="round">${content}</svg>`
}

export const escapeText = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
