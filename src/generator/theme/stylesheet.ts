import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { bundleAsync, transform } from 'lightningcss'
import sharp from 'sharp'
import type { Font } from '#contract/content.ts'
import { InputError } from '#contract/input-error.ts'
import { oldestBrowsers } from '#contract/styles.ts'
import { embeddableSvg } from '#generator/assets/svg-source.ts'
import { errorAt, type Fault, formatFault, isError } from '#generator/config/fault.ts'
import { quote } from '#generator/config/wording.ts'
import type { FileHandler, Shipping } from '#generator/content/files.ts'
import { oncePerBuild } from '#generator/content/once.ts'
import { pictureFault } from '#generator/content/picture.ts'
import { handler as fonts, readFont } from './font-file.ts'
import { unknownNames } from './stylesheet-names.ts'
import {
  fileAt,
  type Reference,
  readSheets,
  type Sheet,
  syntaxFault,
  urlVisitor,
} from './stylesheet-source.ts'

const MAX_SVG_BYTES = 100 * 1024
const LONGEST_SIDE = 2048

const version = ([major, minor]: readonly [number, number]) => (major << 16) | (minor << 8)
const { chrome, safari, ios } = oldestBrowsers

/** The oldest browsers, as Lightning CSS takes them. */
export const targets = { chrome: version(chrome), safari: version(safari), ios_saf: version(ios) }

const isFont = (file: string) => /\.(woff2?|[ot]tf|eot)$/i.test(file)
const isSvg = (file: string) => /\.svg$/i.test(file)
const assetsOf = (sheets: Map<string, Sheet>) =>
  [...sheets.values()].flatMap(({ assets }) => [...assets.values()])

/** The faults of a picture or font that a stylesheet or a component names. */
export async function assetFaults(
  { name, file, at }: Reference,
  namer = 'url()',
): Promise<Fault[]> {
  const subject = `${namer} names ${quote(name)}`
  if (!isSvg(file) && !isFont(file)) {
    const fault = await pictureFault(file)
    return fault ? [{ ...at, ...fault, message: `${subject}, ${fault.message}` }] : []
  }
  const read = await (isSvg(file) ? readSvg(file) : readFont(file))
  return typeof read === 'string' ? [errorAt(at, `${subject}, but ${read}.`)] : []
}

/** An SVG to embed, or the rest of a sentence that says why it cannot be. */
async function readSvg(file: string): Promise<Buffer | string> {
  if ((await stat(file)).size > MAX_SVG_BYTES) {
    return 'it is over the limit of 100 kB for an SVG. Simplify it, or export a PNG'
  }
  return embeddableSvg(await readFile(file)).catch((error: unknown) => {
    if (error instanceof InputError) return `${error.message}. Export it again`
    throw error
  })
}

/** What stands in a `url()` for a file. A picture keeps its size, which a background goes by. */
export async function addressOf(file: string, shipping: Shipping): Promise<string> {
  // An SVG with no address of its own cannot be opened as a page, where its script would run.
  if (isSvg(file)) {
    const svg = await embeddableSvg(await readFile(file))
    return `data:image/svg+xml;base64,${svg.toString('base64')}`
  }
  if (isFont(file)) {
    return basename(((await fonts.ship(file, 'font', shipping)) as Font).src)
  }
  const bytes = await sharp(await readFile(file), { autoOrient: true })
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 85 })
    .toBuffer()
  return basename(shipping.add('picture', 'webp', bytes))
}

/** Lightning CSS lowers `light-dark()` to properties that it sets beside a `color-scheme`. */
export const schemes = ':root{color-scheme:light}:root[data-theme=dark]{color-scheme:dark}'

async function bundle(entry: string, sheets: Map<string, Sheet>, addresses?: Map<string, string>) {
  const usesSchemes = [...sheets.values()].some(({ text }) => text.includes('light-dark('))
  // As an import, the file is parsed alone, so nothing in it can close the layer.
  const wrapper = `@import "entry" layer(brand);${usesSchemes ? `@layer brand{${schemes}}` : ''}`
  function read(filename: string): string {
    const sheet = sheets.get(filename)
    if (!sheet) return wrapper
    const visitor = urlVisitor(({ url }) => {
      const address = addresses?.get(sheet.assets.get(url)?.file ?? '')
      return address && address + (/#.*/.exec(url) ?? '')
    })
    return transform({ filename, code: Buffer.from(sheet.text), visitor }).code.toString()
  }
  const resolve = (name: string, from: string) => (sheets.has(from) ? fileAt(name, from) : entry)
  const { code } = await bundleAsync({
    filename: 'theme.css',
    minify: true,
    targets,
    resolver: { read, resolve },
  })
  return code
}

async function ship(file: string, shipping: Shipping): Promise<string> {
  const { sheets, faults } = await readSheets(file)
  const fault = faults.find(isError)
  if (fault) throw new InputError(formatFault(fault))
  const addresses = new Map<string, string>()
  for (const asset of new Set(assetsOf(sheets).map((it) => it.file))) {
    addresses.set(asset, await addressOf(asset, shipping))
  }
  return shipping.add('theme', 'css', await bundle(file, sheets, addresses))
}

/** A brand's own CSS, as one file in the last cascade layer. */
export const handler: FileHandler = {
  async check({ file }) {
    const { sheets, faults } = await readSheets(file)
    if (faults.some(isError)) return faults
    await bundle(file, sheets).catch((error) => faults.push(syntaxFault(error, file)))
    for (const asset of assetsOf(sheets)) faults.push(...(await assetFaults(asset)))
    return [...faults, ...unknownNames([...sheets.values()].map(({ root }) => root))]
  },
  async imports(file) {
    const { sheets } = await readSheets(file)
    return [...sheets.keys(), ...assetsOf(sheets).map((it) => it.file)].filter((it) => it !== file)
  },
  ship: oncePerBuild(ship),
}
