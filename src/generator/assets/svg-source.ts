import querystring from 'node:querystring'
import culori from 'culori/require'
import sharp from 'sharp'
import { decode, encodingOf } from '#contract/decode.ts'
import { InputError } from '#contract/input-error.ts'
import { type Tag, tagsOf, withAttributes } from './svg-tags.ts'
import { findUnsupported, isShown, linksTo, linksToPicture, needsPng } from './svg-unsupported.ts'

export const maxPixels = 50_000_000

/** Re-encoded pictures are kept within this, since the renderer limits an attribute's length. */
const embeddedSize = 2048

/** An SVG's text, in the encoding that its mark or its declaration names. */
export function svgText(bytes: Buffer): string {
  const head = bytes.toString('latin1', 0, 200)
  if (!/^[\xef\xbb\xbf\xfe\xff\0\s]*</.test(head)) throw notAnImage()
  const named = encodingOf(/^\s*<\?xml[^>]*encoding\s*=\s*["'](.*?)["']/.exec(head)?.[1] ?? 'utf-8')
  // A declaration that reads as ASCII is not in UTF-16, whatever it says.
  const text = decode(bytes, named?.startsWith('utf-') ? 'utf-8' : named)
  if (typeof text !== 'string') {
    const cause = `is not ${text.encoding.toUpperCase()} text, so it has to be exported as UTF-8`
    throw new InputError(`line ${text.line} of the SVG ${cause}`)
  }
  if (!/<([\w.-]+:)?svg[\s>]/.test(text)) throw notAnImage()
  return text.replace(/\r\n?/g, '\n').replace(/^(\s*)<\?xml\s[^>]*>/, '$1')
}

export const notAnImage = (what?: string) =>
  new InputError(`it is ${what ? `${what}, ` : ''}not an SVG, PNG, WebP or JPEG image`)

/** Spells colours and references in the older ways that the renderer knows. */
const respelt = (svg: string) =>
  svg
    .replace(/\s+(icc-color|device-cmyk)\([^()]*\)/g, '')
    .replace(
      /\b(color|(ok)?l(ab|ch))\([^()]*\)/gi,
      (colour) => culori.formatRgb(culori.parse(colour.toLowerCase())) ?? colour,
    )
    .replace(/(?<=(url\(["']?|href=["'])#)[\w.-]*%[\w.%-]+/g, (id) => querystring.unescape(id))

/** The renderer reads only PNG, JPEG and SVG, and trusts the label. It skips what it cannot read. */
async function embedded({ name, attributes }: Tag): Promise<Tag['attributes']> {
  let bytes: Buffer = Buffer.from(await (await fetch(attributes.href ?? '')).arrayBuffer())
  const open = () =>
    sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: maxPixels })
  const { format, autoOrient: size } = await open().metadata()
  if (format === 'svg') bytes = await drawableSvg(bytes)
  const png = await open()
    .resize(embeddedSize, embeddedSize, { fit: 'inside', withoutEnlargement: true })
    .png({ compressionLevel: 1 })
    .toBuffer()
  const kept = ({ png: 'png', jpeg: 'jpeg', svg: 'svg+xml' } as Record<string, string>)[format]
  const href = `data:image/${kept ?? 'png'};base64,${(kept ? bytes : png).toString('base64')}`
  if (name !== 'image' || (attributes.width && attributes.height)) return { href }
  // A missing side follows from the other, as in a browser.
  const scale =
    Number.parseFloat(attributes.width ?? '') / size.width ||
    Number.parseFloat(attributes.height ?? '') / size.height ||
    1
  const unit = /[a-z%]*$/.exec(attributes.width ?? attributes.height ?? '')?.[0]
  return { href, width: `${size.width * scale}${unit}`, height: `${size.height * scale}${unit}` }
}

/** The root's CSS background, which Sketch writes for an artboard's colour, as a shape. */
function backdrop({ attributes: { style = '', viewBox = '' } }: Tag): string {
  const given = /(?<![\w-])background(?:-color)?\s*:([^;!]*)/.exec(style)?.[1]
  const fill = culori.formatRgb(culori.parse(given?.trim().toLowerCase() ?? ''))
  const [x, y] = viewBox.split(/[\s,]+/).map(Number)
  const place = `x="${x || 0}" y="${y || 0}" width="100%" height="100%"`
  return fill ? `<rect ${place} style="fill:${fill};stroke:none"/>` : ''
}

const refusal = (svg: string, at: number, cause: string) =>
  new InputError(`line ${svg.slice(0, at).split('\n').length} of the SVG ${cause}`)

function shownTags(svg: string): Tag[] {
  const link = svg.search(/<\?xml-stylesheet|<!ENTITY\s+\S+\s+(SYSTEM|PUBLIC)/)
  if (link >= 0) throw refusal(svg, link, linksTo('file'))
  return tagsOf(svg).filter(isShown)
}

/** Inkscape notes in these where on its owner's disk the drawing was saved and exported. */
const editorAttribute = /\s+(inkscape|sodipodi):[\w-]+\s*=\s*("[^"]*"|'[^']*')/g

/** An SVG that a browser draws whole from a `data:` address. Throws an `InputError` where it cannot. */
export async function embeddableSvg(bytes: Buffer): Promise<Buffer> {
  const svg = svgText(bytes)
  const tags = shownTags(svg)
  const linked = tags.find(linksToPicture)
  if (linked) throw refusal(svg, linked.start, linksTo('picture'))
  // One that was copied out of a page has no namespace, and a browser then draws nothing.
  const [root] = tags
  const named =
    root && !root.attributes.xmlns
      ? svg.replace(root.source, () =>
          withAttributes(root, { xmlns: 'http://www.w3.org/2000/svg' }),
        )
      : svg
  const cleaned = Buffer.from(named.replace(editorAttribute, '').trim())
  await sharp(cleaned)
    .metadata()
    .catch(() => Promise.reject(new InputError('the SVG is damaged or cut short')))
  return cleaned
}

/** An SVG as the renderer needs it to draw all of it. Throws an `InputError` where it cannot. */
export async function drawableSvg(bytes: Buffer): Promise<Buffer> {
  const svg = respelt(svgText(bytes))
  const tags = shownTags(svg)
  const unsupported = findUnsupported(tags)
  if (unsupported) throw refusal(svg, unsupported.tag.start, unsupported.cause)

  let mended = ''
  let reached = 0
  for (const tag of tags) {
    let source = tag.parent ? tag.source : tag.source + backdrop(tag)
    if (/^(image|feImage)$/.test(tag.name) && /^data:/i.test(tag.attributes.href ?? '')) {
      const values = await embedded(tag).catch((error: Error) => {
        const broken = needsPng(
          'an embedded picture that is damaged, too large or of an unknown type',
        )
        throw refusal(
          svg,
          tag.start,
          error instanceof InputError ? `embeds another, and ${error.message}` : broken,
        )
      })
      source = withAttributes(tag, values)
    }
    mended += svg.slice(reached, tag.start) + source
    reached = tag.start + tag.source.length
  }
  return Buffer.from((mended + svg.slice(reached)).trim())
}
