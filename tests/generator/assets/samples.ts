import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import sharp from 'sharp'
import { afterAll } from 'vitest'

export const folder = mkdtempSync(join(tmpdir(), 'lobbykit-logos-'))
afterAll(() => rmSync(folder, { recursive: true }))

let count = 0
/** Saved without an extension: a file's type is read from its content. */
export function save(content) {
  const file = join(folder, `logo ${count++}`)
  writeFileSync(file, content)
  return file
}

export const svg = (width, height, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`

export const oval = (width, height, fill = '#e02040') =>
  svg(width, height, `<ellipse cx="50%" cy="50%" rx="50%" ry="50%" fill="${fill}"/>`)

export const raster = (source) => sharp(Buffer.from(source))
