import { hash } from 'node:crypto'
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join, parse } from 'node:path'
import { openFile } from '#cli/edit/open-file.ts'
import { InputError } from '#contract/input-error.ts'
import type { Upload } from '#contract/studio.ts'
import { isSafeId } from '#generator/config/discover.ts'
import { MAX_BYTES, readText } from '#generator/config/text.ts'
import type { Studio } from './context.ts'
import { Refused } from './refusal.ts'

const MB = 1024 * 1024
/** For all the uploads of one run of the server. */
const ROOM = 200 * MB

/** Each has the limit and the check of the build. */
interface Kind {
  noun: string
  limit: number
  extensionOf(bytes: Buffer, name: string): string
  /** As the rest of a sentence. */
  whyUnfit(file: string): Promise<string | undefined>
}

const byStart = (starts: Record<string, RegExp>, otherwise: string) => (bytes: Buffer) =>
  Object.keys(starts).find((it) => starts[it]?.test(bytes.toString('latin1', 0, 16))) ?? otherwise

async function picture(): Promise<Kind> {
  const { checkImage, maxBytes } = await import('#generator/assets/image.ts')
  const starts = {
    png: /^\x89PNG/,
    jpg: /^\xff\xd8/,
    gif: /^GIF8/,
    webp: /^RIFF/,
    avif: /^.{4}ftyp/s,
  }
  return {
    noun: 'picture',
    limit: maxBytes,
    extensionOf: byStart(starts, 'svg'),
    whyUnfit: checkImage,
  }
}

async function font(): Promise<Kind> {
  const { readFont, MAX_BYTES: limit } = await import('#generator/theme/font-file.ts')
  return {
    noun: 'font',
    limit,
    extensionOf: byStart({ woff2: /^wOF2/, woff: /^wOFF/, otf: /^OTTO/ }, 'ttf'),
    whyUnfit: (file) =>
      readFont(file).then((read) => (typeof read === 'string' ? read : undefined)),
  }
}

/** Any text is valid as far as its bytes go, so the name must say what it is. */
const text = (noun: string, extensions: string[]) => async (): Promise<Kind> => ({
  noun,
  limit: MAX_BYTES,
  extensionOf(_, name) {
    if (extensions.includes(parse(name).ext.slice(1).toLowerCase())) return String(extensions[0])
    throw new InputError(`${name} is not a ${noun}. Choose a .${extensions.join(' or .')} file.`)
  },
  async whyUnfit(file) {
    const isText = typeof (await readText(file)) === 'string'
    return isText ? undefined : 'it is not plain text in UTF-8. Save it again in that form'
  },
})

/** Loaded when first needed, since their libraries are slow to load. */
const kinds = new Map([
  ...['picture', 'tile', 'badge', 'icon', 'shareImage', 'logo'].map((it) => [it, picture] as const),
  ['font', font],
  ['markdown', text('text', ['md', 'markdown', 'txt'])],
  ['stylesheet', text('stylesheet', ['css'])],
])

async function receive(request: Request, name: string, { noun, limit }: Kind): Promise<Buffer> {
  const tooLarge = new Refused(
    413,
    `${name} is too large. A ${noun} can have up to ${limit / MB} MB.`,
  )
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge
  const parts: Uint8Array[] = []
  let size = 0
  // Cancelling would cut the connection, and the page would never get the reason.
  for await (const part of request.body?.values({ preventCancel: true }) ?? []) {
    size += part.length
    if (size > limit) throw tooLarge
    parts.push(part)
  }
  if (size === 0) throw new InputError(`${name} is empty.`)
  return Buffer.concat(parts)
}

/** Lower-case ASCII, which every system, host and address keeps as it is. */
function safeStem(name: string, otherwise: string): string {
  const stem = parse(name.replace(/.*[\\/]/, ''))
    .name.normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replaceAll('đ', 'd')
    .replace(/[^a-z\d]+/g, '-')
    .slice(0, 48)
    .replace(/^-|-$/g, '')
  return isSafeId(stem) ? stem : otherwise
}

/** There is no such file if the server has been restarted since. */
export function uploadFile({ staging }: Studio, upload: string): string {
  if (/^[\da-f]{32}\.\w+$/.test(upload)) return join(staging.folder, 'uploads', upload)
  throw new Refused(404, 'There is no such upload.')
}

/** Takes files, and keeps them until a save puts them in a brand's folder. */
export function uploader(studio: Studio) {
  const { brands, staging } = studio
  /** The upload that each path was given to, so that two in one draft never share a name. */
  const promised = new Map<string, string>()
  let used = 0

  function freeName(folder: string, stem: string, upload: string, bytes: Buffer): string {
    const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    const present = isFolder ? readdirSync(folder) : []
    for (let count = 1; ; count++) {
      const name = `${stem}${count > 1 ? `-${count}` : ''}${parse(upload).ext}`
      const taken = present.find((it) => it.toLowerCase() === name)
      if (taken && openFile(join(folder, taken)).bytes?.equals(bytes)) return taken
      if (taken || (promised.get(join(folder, name)) ?? upload) !== upload) continue
      promised.set(join(folder, name), upload)
      return name
    }
  }

  return async (request: Request): Promise<Upload> => {
    const query = Object.fromEntries(new URL(request.url).searchParams)
    const { kind: wanted = '', name = 'The file', brand = '' } = query
    const kind = await kinds.get(wanted)?.()
    if (!kind) throw new InputError('Studio takes only pictures, fonts, texts and stylesheets.')
    if (!isSafeId(brand)) throw new Refused(404, `There is no brand “${brand}”.`)
    const bytes = await receive(request, name, kind)
    const upload = `${hash('sha256', bytes).slice(0, 32)}.${kind.extensionOf(bytes, name)}`
    const file = uploadFile(studio, upload)
    const isNew = !existsSync(file)
    if (isNew && used + bytes.length > ROOM) {
      const fix = 'Save your work, and start Studio again.'
      throw new Refused(413, `Studio takes up to ${ROOM / MB} MB of files in one run. ${fix}`)
    }
    if (isNew) {
      staging.write(file, bytes)
      used += bytes.length
    }
    const why = await kind.whyUnfit(file)
    if (!why) {
      return {
        upload,
        name: freeName(join(brands, brand), safeStem(name, kind.noun), upload, bytes),
      }
    }
    if (isNew) {
      rmSync(file)
      used -= bytes.length
    }
    throw new InputError(`${name} cannot be used: ${why}.`)
  }
}
