import { existsSync } from 'node:fs'
import { unescape as decode } from 'node:querystring'
import type { Image, Prose } from '#contract/content.ts'
import { InputError } from '#contract/input-error.ts'
import { excerptOf } from '#contract/plain-text.ts'
import type { Draft } from '#generator/config/draft.ts'
import { errorAt, type Fault, formatFault, warningAt } from '#generator/config/fault.ts'
import { pathFrom, whyMissing } from '#generator/config/paths.ts'
import { quote, suggest } from '#generator/config/wording.ts'
import type { FileHandler, NamedFile } from './files.ts'
import { deadLink, isBuilt, isLink, linkFix, linkIn } from './links.ts'
import {
  anchorName,
  anchorsIn,
  depthOf,
  elementsIn,
  headingsIn,
  refusedTags,
  textOf,
  writeHtml,
} from './markdown-html.ts'
import { readMarkdown, type Source } from './markdown-source.ts'
import { valuesIn } from './values.ts'

function addressesIn({ nodes }: Source, tag: 'a' | 'img'): string[] {
  const elements = elementsIn(nodes, (name) => name === tag)
  return [
    ...new Set(
      elements.flatMap(({ attribs }) => (tag === 'a' ? attribs.href : (attribs.src ?? '')) ?? []),
    ),
  ]
}

const isEmpty = (source: Source) =>
  !source.nodes.some(textOf) && addressesIn(source, 'img').length === 0

const pictures = () => import('./picture.ts')

const isRemote = (address: string) => /^(\/\/|[a-z][a-z\d+.-]+:)/i.test(address)

/** Editors encode the spaces in a file's name, and a Mac may keep its accents apart. */
function nameOf(address: string, file: string): string {
  const name = decode(address)
  const apart = name.normalize('NFD')
  return existsSync(pathFrom({ file }, apart)) ? apart : name
}

const fileAt = (address: string, file: string) => pathFrom({ file }, nameOf(address, file))

async function* pictureFaults(source: Source, named: NamedFile): AsyncIterable<Fault> {
  for (const address of addressesIn(source, 'img')) {
    const at = source.placeOfAddress(address)
    const subject = `The picture is ${quote(address)}`
    if (!address || isRemote(address)) {
      yield errorAt(
        at,
        `${subject}, which is not a file. Save it beside this one and give its path.`,
      )
      continue
    }
    const name = nameOf(address, named.file)
    const missing = await whyMissing(at, name)
    if (missing) {
      yield errorAt(at, `${subject}, ${missing}`)
      continue
    }
    const fault = await (await pictures()).pictureFault(pathFrom(at, name))
    if (fault) yield { ...at, ...fault, message: `${subject}, ${fault.message}` }
  }
}

/** The fix for a link to another Markdown file, which only an editor can follow. */
function siblingFix(link: string, file: string, draft: Draft): string {
  const [sibling = '', hash] = link.split('#')
  const wanted = fileAt(sibling, file)
  const tags = draft.config.languages ?? []
  const page = valuesIn(draft.config).find(({ path, value }) => {
    const written = typeof value === 'string' ? [value] : Object.values(value)
    const names = tags.flatMap((tag) =>
      written.map((it) => it.replaceAll('{lang}', tag.toLowerCase())),
    )
    return path[0] === 'pages' && names.some((name) => pathFrom(draft.at(path), name) === wanted)
  })
  return page
    ? `Write the address of its page: ${quote(`/m/${page.path[1]}${hash ? `#${hash}` : ''}`)}.`
    : 'Give it a slug in pages, and link to "/m/<slug>".'
}

function* linkFaults(source: Source, { file }: NamedFile, draft: Draft): Iterable<Fault> {
  const anchors = new Set(anchorsIn(source.nodes).values())
  for (const link of addressesIn(source, 'a')) {
    const at = () => source.placeOfAddress(link)
    const subject = `The link is ${quote(link)}`
    if (link.startsWith('#')) {
      if (anchors.has(anchorName(link))) continue
      const fix = suggest(
        decode(link),
        [...anchors].map((it) => `#${it}`),
        'Check its spelling.',
      )
      // Another section of the same page may have it.
      yield warningAt(at(), `${subject}, but this file has no such heading. ${fix}`)
    } else if (!isRemote(link) && /\.(md|markdown)(#|$)/i.test(link)) {
      yield errorAt(
        at(),
        `${subject}, which is a file, not a page. ${siblingFix(link, file, draft)}`,
      )
    } else if (!isLink(link)) {
      const kinds = 'a path under /m/, or an https:, mailto: or tel: link'
      yield errorAt(at(), `${subject}, which is not ${kinds}. ${linkFix(link)}`)
    } else {
      const dead = deadLink(link, draft)
      if (dead) yield errorAt(at(), `${subject}, ${dead}`)
    }
  }
}

/** Whether the first heading is the title of the whole text, and not of its first part. */
function opensWithTitle({ nodes }: Source): boolean {
  const [first, ...others] = headingsIn(nodes)
  if (!first || others.some((other) => depthOf(other) <= depthOf(first))) return false
  return depthOf(first) === 1 || nodes.find(textOf) === first
}

const titleOf = ({ title, nodes }: Source) => title ?? headingsIn(nodes).map(textOf)[0]

/** False for a file that is empty or cannot be read, which has a fault of its own. */
export async function lacksTitle(file: string): Promise<boolean> {
  const source = await readMarkdown(file)
  return !('severity' in source) && !isEmpty(source) && !titleOf(source)
}

export const handler: FileHandler = {
  async check(named, draft) {
    const source = await readMarkdown(named.file)
    if ('severity' in source) return [source]
    const tags = new Set(elementsIn(source.nodes, (it) => refusedTags.has(it)).map((it) => it.name))
    const faults = [
      ...[...tags].map((name) =>
        errorAt(
          source.placeOfTag(name),
          `Markdown cannot hold <${name}>. Remove it, or write "\\<${name}>" to show it as text.`,
        ),
      ),
      ...linkFaults(source, named, draft),
      ...(await Array.fromAsync(pictureFaults(source, named))),
    ]
    if (!isEmpty(source)) return faults
    const top = { file: named.file, line: 1, column: 1 }
    return [
      ...faults,
      errorAt(top, 'The file has no text to show. Write some, or remove the file.'),
    ]
  },

  async imports(file) {
    const source = await readMarkdown(file)
    if ('severity' in source) return []
    const addresses = addressesIn(source, 'img').filter((it) => it && !isRemote(it))
    return addresses.map((address) => fileAt(address, file))
  },

  async ship(file, _kind, shipping): Promise<Prose> {
    const { brand, language, writtenIn } = shipping
    const source = await readMarkdown(file)
    if ('severity' in source) throw new InputError(formatFault(source))
    const { nodes } = source
    const images = new Map<string, Image>()
    for (const address of addressesIn(source, 'img')) {
      const { ship } = (await pictures()).handler
      images.set(address, (await ship(fileAt(address, file), 'picture', shipping)) as Image)
    }
    // A page that is not due yet, or is over, must be neither named nor linked to.
    const link = (href: string) =>
      isLink(href) && isBuilt(href, brand) ? linkIn(href, language, brand) : undefined
    const html = (hasTitle: boolean) => writeHtml(nodes, { link, images }, hasTitle)
    const [heading] = headingsIn(nodes).map(textOf)
    const paragraph = elementsIn(nodes, (name) => name === 'p').find(textOf)
    const description = paragraph && excerptOf(writeHtml([paragraph], { link, images }, false))
    return {
      title: titleOf(source),
      description: source.description ?? description,
      language: writtenIn,
      html: html(false),
      opening: heading ? { heading, isTitle: opensWithTitle(source), html: html(true) } : undefined,
    }
  },
}
