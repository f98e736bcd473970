import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { onTestFinished } from 'vitest'
import { openRebuilder } from '#cli/rebuild.ts'
import { openSites } from '#cli/server/sites.ts'
import { studioHandler } from '#cli/studio/app.ts'
import { openStaging } from '#cli/studio/staging.ts'
import { folderOf } from '#tests/cli/support.ts'
import { writeFiles } from '#tests/write-files.ts'

export const written = [
  '{',
  '\t// Agreed with the designer.',
  '\t"theme": { "primary": "#0a7d5a" /* jade */ },',
  '\t"name": "Jade",',
  '\t"features": { "rewcen3": false },',
  '\t"merchantCode": "jade01",',
  '\t"languages": ["EN"],',
  '}',
  '',
].join('\r\n')

const pathOf = (key) => key.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step))
export const set = (key, value) => ({ op: 'set', path: pathOf(key), value })
export const remove = (key) => ({ op: 'remove', path: pathOf(key) })

export const png = (background = 'red') =>
  sharp({ create: { width: 60, height: 20, channels: 3, background } })
    .png()
    .toBuffer()

/** Calls as Studio's own page makes them. */
export function client(port) {
  const origin = `http://127.0.0.1:${port}`
  const request = (path, body) =>
    fetch(
      `${origin}/api/${path}`,
      body && { method: 'POST', headers: { origin }, body, duplex: 'half' },
    )
  async function call(path, body) {
    const isJson = body?.constructor === Object
    const answer = await request(path, isJson ? JSON.stringify(body) : body)
    return { status: answer.status, ...(await answer.json()) }
  }
  return { request, call }
}

/** Studio's server on a folder of these files, with `jade` opened. No brand is built. */
export async function openStudio(files = { 'jade.json': written }, flags = {}) {
  const top = folderOf()
  const dir = join(top, 'brands')
  const write = (more) => writeFiles(dir, more)
  write(files)
  const folders = { brands: dir, data: join(top, 'data'), out: join(top, 'dist') }
  const options = { ...folders, host: '127.0.0.1', port: 0, studio: true, ...flags }
  const sites = openSites(options, (site) => site)
  const staging = openStaging(options.data)
  const studio = { ...options, sites, staging, rebuilder: openRebuilder(options) }
  const port = await sites.open(studioHandler(studio), 0)
  onTestFinished(() => Promise.all([sites.close(), studio.rebuilder.close()]))

  const { request, call } = client(port)
  const { own: seen } = await call('brands/jade')
  const action = (name) => (edits, more) =>
    call(`brands/jade/${name}`, { seen, edits, files: {}, ...more })

  return {
    top,
    dir,
    port,
    studio,
    write,
    request,
    call,
    check: action('check'),
    review: action('review'),
    save: action('save'),
    upload: (kind, name, bytes) =>
      call(`uploads?${new URLSearchParams({ kind, name, brand: 'jade' })}`, bytes),
    text: (name = 'jade.json') => readFileSync(join(dir, name), 'utf8'),
    listing: () => readdirSync(dir, { recursive: true }).sort(),
  }
}
