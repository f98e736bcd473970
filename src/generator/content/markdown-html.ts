// Writes a Markdown file's tree as HTML. Only the tags and attributes named here reach a page.
import { unescape as decode } from 'node:querystring'
import { DomUtils, ElementType, type parseDocument } from 'htmlparser2'
import type { Image } from '#contract/content.ts'
import { escapeHtml } from '#generator/emit/html.ts'

export type HtmlNode = ReturnType<typeof parseDocument>['children'][number]
type Element = ReturnType<typeof DomUtils.findAll>[number]

const setOf = (names: string) => new Set(names.split(' '))

const kept = setOf(
  'p br hr blockquote pre code ul ol li dl dt dd table caption thead tbody tfoot tr th td div ' +
    'details summary figure figcaption strong b em i u s del ins sub sup small mark kbd abbr bdi q',
)
/** Editors add these for their looks. Their content stays. */
const unwrapped = setOf(
  'span font center big tt cite time address section article header footer main nav aside ' +
    'html body colgroup col picture source wbr o:p',
)
/** These run, load or style something, and a page without them would lack a part. */
export const refusedTags = setOf(
  'script style link meta base head title iframe frame object embed svg math canvas video audio ' +
    'form input button select textarea template noscript',
)
const isHeading = (name: string) => /^h[1-6]$/.test(name)

export function isKnownTag(written: string): boolean {
  const name = written.toLowerCase()
  const isRewritten = isHeading(name) || /^(a|img|strike)$/.test(name)
  return isRewritten || [kept, unwrapped, refusedTags].some((set) => set.has(name))
}

const plainAttributes: Record<string, RegExp> = {
  colspan: /^\d+$/,
  rowspan: /^\d+$/,
  start: /^\d+$/,
  type: /^[1ai]$/i,
  dir: /^(ltr|rtl|auto)$/,
  lang: /^[\w-]+$/,
  title: /./,
  open: /^/,
}
const alignments = new Map([
  ['center', 'center'],
  ['right', 'end'],
])

/** The shell's scripts look for these. */
const shellIds = ['main', 'back', 'modules', 'announcer', 'age-gate', 'age-gate-title', 'page-data']

export const elementsIn = (nodes: HtmlNode[], test: (name: string) => boolean) =>
  DomUtils.findAll(({ name }) => test(name), nodes)

function wordsOf(node: HtmlNode): string {
  if (node.type === ElementType.Text) return node.data
  if (!('attribs' in node)) return ''
  return node.name === 'br' ? ' ' : node.children.map(wordsOf).join('')
}

export const textOf = (node: HtmlNode) => wordsOf(node).replace(/\s+/g, ' ').trim()

export const headingsIn = (nodes: HtmlNode[]) => elementsIn(nodes, isHeading).filter(textOf)

export const depthOf = ({ name }: Element) => Number(name[1])

/** As GitHub makes it, so that a link which works in an editor's preview works on the site. */
export const anchorName = (text: string) =>
  decode(text)
    .normalize('NFC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N} _-]/gu, '')
    .replaceAll(' ', '-')

/** Each heading and named place, with the name that links know it by. */
export function anchorsIn(nodes: HtmlNode[]): Map<Element, string> {
  const anchors = new Map<Element, string>()
  const counts = new Map<string, number>()
  for (const element of elementsIn(nodes, (name) => name === 'a' || isHeading(name))) {
    const { id, name } = element.attribs
    const base = anchorName(id ?? name ?? (element.name === 'a' ? '' : textOf(element)))
    const count = counts.get(base) ?? 0
    counts.set(base, count + 1)
    if (base) anchors.set(element, count ? `${base}-${count}` : base)
  }
  return anchors
}

/** Encoded as `location.hash` is, so that no script has to decode an address. */
const idOf = (anchor: string) => encodeURI(shellIds.includes(anchor) ? `${anchor}_` : anchor)

/** Levels from 2 down that skip none. With `hasTitle`, the first heading stands above them as 1. */
function levelsOf(headings: Element[], hasTitle: boolean): Map<Element, number> {
  const above: number[] = []
  const levels = headings.map((heading, index) => {
    if (hasTitle && index === 0) return [heading, 1] as const
    while ((above.at(-1) ?? 0) >= depthOf(heading)) above.pop()
    return [heading, Math.min(6, above.push(depthOf(heading)) + 1)] as const
  })
  return new Map(levels)
}

/** An amount stays on one line, and a sentence gets room. */
function cellLength(element: Element) {
  if (element.name !== 'td') return undefined
  const { length } = textOf(element)
  return length <= 16 ? 'short' : length > 30 ? 'long' : undefined
}

type Attributes = Record<string, string | number | undefined>

function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? '' : ` ${key}="${escapeHtml(String(value))}"`,
  )
  return `<${name}${written.join('')}>${/^(br|hr|img)$/.test(name) ? '' : `${content}</${name}>`}`
}

export interface Addresses {
  /** Where a link leads. Without an answer, only its words are shown. */
  link(href: string): string | undefined
  images: Map<string, Image>
}

export function writeHtml(nodes: HtmlNode[], addresses: Addresses, hasTitle: boolean): string {
  const anchors = anchorsIn(nodes)
  const levels = levelsOf(headingsIn(nodes), hasTitle)

  function write(node: HtmlNode): string {
    if (node.type === ElementType.Text) return escapeHtml(node.data)
    if (!('attribs' in node) || refusedTags.has(node.name)) return ''
    const { attribs, children } = node
    const name = node.name === 'strike' ? 's' : node.name
    const content = children.map(write).join('')
    const plain = Object.fromEntries(
      Object.entries(plainAttributes).flatMap(([key, form]) =>
        key in attribs && form.test(attribs[key] ?? '') ? [[key, attribs[key]]] : [],
      ),
    )
    const anchor = anchors.get(node)
    const target = anchor ? { id: idOf(anchor), tabindex: -1 } : {}
    const level = levels.get(node)
    if (level) {
      const part = level === 1 ? 'page-title' : undefined
      return tag(`h${level}`, { ...plain, ...target, 'data-part': part }, content)
    }
    if (name === 'a') {
      const { href = '' } = attribs
      const to = href[0] === '#' ? `#${idOf(anchorName(href))}` : href && addresses.link(href)
      // Another site must not take the place of a form that is half filled in.
      const apart = to?.startsWith('https:') ? { target: '_blank', rel: 'noopener' } : {}
      const words = to ? tag('a', { ...plain, href: to, ...apart }, content) : content
      return anchor ? tag('span', target, words) : words
    }
    if (name === 'img') {
      const image = addresses.images.get(attribs.src ?? '')
      if (!image) return ''
      const { src, srcset, width, height } = image
      const sized = { src, srcset, sizes: srcset && '100vw', width, height }
      return tag('img', { ...plain, loading: 'lazy', alt: attribs.alt ?? '', ...sized })
    }
    if (name === 'table') {
      const label = elementsIn(children, (it) => it === 'tr')[0]?.children.map(textOf)
      const frame = { role: 'group', 'aria-label': label?.filter(Boolean).join(', '), tabindex: 0 }
      return tag('div', frame, tag('table', plain, content))
    }
    if (!kept.has(name)) return content
    const align = alignments.get(attribs.align ?? '')
    return tag(name, { ...plain, 'data-align': align, 'data-length': cellLength(node) }, content)
  }

  return nodes.map(write).join('')
}
