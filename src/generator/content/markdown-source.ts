import { unescape as decode } from 'node:querystring'
import { parseDocument } from 'htmlparser2'
import { Marked, type TokenizerAndRendererExtension } from 'marked'
import { errorAt, type Fault, type Place } from '#generator/config/fault.ts'
import { placesIn, readText } from '#generator/config/text.ts'
import { escapeHtml } from '#generator/emit/html.ts'
import { type HtmlNode, isKnownTag } from './markdown-html.ts'

/** A Markdown file as a tree of HTML that is not yet safe. */
export interface Source {
  nodes: HtmlNode[]
  /** From its front matter. */
  title?: string
  description?: string
  /** Where a link's or a picture's address is written. */
  placeOfAddress(address: string): Place
  placeOfTag(name: string): Place
}

const frontMatter =
  /^[\s\0]*(---|\+\+\+)[ \t]*\n(?:[^\s:=]+ *[:=].*\n(?:.*\n)*?)?(?:\1|\.{3})[ \t]*(?:\n|$)/
/** Markdown alone would publish a comment that starts in a paragraph and has a blank line in it. */
const comment = /(?<!\\)<!--[\s\S]*?(-->|$)/g
/** Stands for what is left out, so that all else keeps its line and column. `readText` admits none. */
const GAP = '\0'
/** What makes a line a heading, item, quote or rule. Word and Macs put no-break spaces among it. */
const lineMarks = /^(?:[ \u00a0]*(?:#{1,6}|[>*+-]|\d+[.)])[ \u00a0\u3000])+|^[|:\u00a0 -]+$/gm
/** The end of a line before a pasted bullet or clause, such as "•", "a)" or "4.2", or a spreadsheet's row, which would run on. */
const beforeClause =
  /(?<=[^\s\\])\n(?=[ \t]*(?:[•◦▪●·・※]|[–—]\s|\(?(?:[a-z]|[ivx]+)\)\s|[(（](?:\d\d?|[一二三四五六七八九十]+)[)）]|[\d一二三四五六七八九十]+、|\d+(?:\.\d\d?)+\.?\s|\S[^\t\n]*\t\S))/g
/** What word processors and keyboards leave in place of Markdown's own marks, and those marks. */
const retyped: [RegExp, (found: string) => string][] = [
  [/^[\ufeff\u200b]+/gm, () => ''],
  // Word's line and page breaks, and its bullets, which are letters of the Symbol and Wingdings fonts.
  [/[\v\u2028]/g, () => '  \n'],
  [/[\f\u2029]/g, () => '\n\n'],
  [/^[ \t]*[\uf0b7\uf0a7]/gm, () => '•'],
  // Smart dashes in a table's rule.
  [/^(?=.*\|)[|:\u00a0 –—-]+$/gm, (rule) => rule.replace(/[–—]/g, '-')],
  // A single # may start "#1" or a hashtag, unless it starts the file.
  [/^#{2,6}(?=[\p{L}\p{N}])/gmu, (marks) => `${marks} `],
  [/^\s*#(?=\p{L})/u, () => '# '],
  // Pandoc's size of a picture from Word.
  [/(?<=\))\{(?:\s*(?:width|height)="[^"]*")+\}/g, () => ''],
]
const eastAsian = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u
/** A whole text, as copied from a chat's answer. */
const fenced = /^\s*(?=```(markdown|md)\s*\n)/i
/** Google Docs and Pandoc name a heading's anchor in this way. */
const ownAnchor = / *\{#([^\s{}]+)\}$/

const attribute = (name: string, value?: string | null) =>
  value ? ` ${name}="${value.replaceAll('"', '&quot;')}"` : ''

/** A note stays where it is written. Markdown alone would take a short one for a link's address. */
const footnote: TokenizerAndRendererExtension = {
  name: 'footnote',
  level: 'block',
  tokenizer(source) {
    const [raw, mark, text] = /^\[\^([\w-]+)\]:(.*)\n?/.exec(source) ?? []
    if (!raw) return undefined
    return { type: 'paragraph', raw, tokens: this.lexer.inline(`<sup>${mark}</sup>${text}`) }
  },
}

const footnoteMark: TokenizerAndRendererExtension = {
  name: 'footnoteMark',
  level: 'inline',
  tokenizer(source) {
    const [raw, mark] = /^\[\^([\w-]+)\](?!\()/.exec(source) ?? []
    return raw ? { type: 'html', raw, text: `<sup>${mark}</sup>` } : undefined
  },
}

const marked = new Marked({
  extensions: [footnote, footnoteMark],
  tokenizer: {
    // In a legal text, an indented line is a clause and not code.
    code: () => undefined,
    // In "1~3 days, or 5~7", a single tilde marks a range and strikes nothing out.
    del: (source) => (source.startsWith('~~') ? false : undefined),
    emStrong(source, _masked, before = '') {
      // In "2*5*3", the stars multiply.
      if (/\d/.test(before) && /^\*\d/.test(source)) return undefined
      // Markdown wants a space beside a bold text that ends in a mark, and these scripts have none.
      const [raw, text = ''] = /^\*\*(?![\s*])([^*\n`[]+)(?<![\s\\])\*\*(?!\*)/.exec(source) ?? []
      if (!raw || !eastAsian.test(before + text)) return false
      return { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) }
    },
  },
  renderer: {
    // In a legal text, `<your name>` is words.
    html: ({ text }) =>
      text.replace(/<(?=\/?([a-z][\w:-]*))/gi, (open, name) => (isKnownTag(name) ? open : '&lt;')),
    checkbox: ({ checked }) => (checked ? '☑ ' : '☐ '),
    heading({ tokens, depth }) {
      const html = this.parser.parseInline(tokens)
      const id = attribute('id', ownAnchor.exec(html)?.[1])
      return `<h${depth}${id}>${html.replace(ownAnchor, '')}</h${depth}>`
    },
    // Addresses stay as they are written, so that a fault can quote and find them.
    link({ href, raw, title, tokens }) {
      const isBare = !/^[[<]/.test(raw)
      if (isBare && /^(http|ftp):/i.test(raw)) return escapeHtml(raw)
      const address = isBare ? href.replace(/^http:/, 'https:') : href
      const words = this.parser.parseInline(tokens)
      return `<a href="${address.replaceAll('"', '&quot;')}"${attribute('title', title)}>${words}</a>`
    },
    image({ href, title, tokens }) {
      const alt = this.parser.parseInline(tokens, this.parser.textRenderer)
      return `<img${attribute('src', href)}${attribute('alt', alt)}${attribute('title', title)}>`
    },
  },
})

const DEEPEST = 100

/** Nothing when it is nested so deeply that walking it could exhaust the stack. */
function treeOf(markdown: string): HtmlNode[] | undefined {
  try {
    const { children } = parseDocument(marked.parse(markdown, { async: false }))
    let level = children
    for (let depth = 0; depth <= DEEPEST; depth++) {
      level = level.flatMap((node) => ('children' in node ? node.children : []))
    }
    return level.length === 0 ? children : undefined
  } catch (error) {
    if (error instanceof RangeError) return undefined
    throw error
  }
}

function fieldOf(matter: string, name: string): string | undefined {
  const value = new RegExp(`^${name} *[:=] *(.*\\S)`, 'im').exec(matter)?.[1]
  // A YAML text of several lines starts on the next one.
  return value && !/^[>|]/.test(value) ? value.replace(/^(["'])(.*)\1$/, '$2') : undefined
}

/** Some of these read as text, and their markup would then be published. */
const otherDocument = /\.(docx?|odt|pages|pdf|rtf|png|jpe?g)$/i

export async function readMarkdown(file: string): Promise<Source | Fault> {
  const [extension] = otherDocument.exec(file) ?? []
  if (extension) {
    const fix = 'Export its text as Markdown or plain text, and name that file.'
    return errorAt({ file, line: 1, column: 1 }, `A ${extension} file is not Markdown. ${fix}`)
  }
  const read = await readText(file)
  if (typeof read !== 'string') return read
  const whole = read.normalize('NFC')
  const placeAt = placesIn(file, whole)

  const fence = fenced.exec(whole)
  if (fence) {
    const fix = 'Remove this line and the closing one.'
    return errorAt(placeAt(fence[0].length), `This code fence would show the text as code. ${fix}`)
  }
  const unclosed = [...whole.matchAll(comment)].find(([, end]) => !end)
  if (unclosed) {
    return errorAt(placeAt(unclosed.index), 'This comment is never closed. End it with "-->".')
  }
  const blank = (part: string) => GAP.repeat(part.length)
  const uncommented = whole.replace(comment, blank)
  const [matter = ''] = frontMatter.exec(uncommented) ?? []
  const text = blank(matter) + uncommented.slice(matter.length)
  // A comment on a line of its own must not split a table or a list.
  const lines = text.split('\n').filter((line) => !line.includes(GAP) || /[^\s\0]/.test(line))
  const markdown = lines.map((line) => line.replace(/^\0+ ?|\0/g, '')).join('\n')

  const mended = retyped.reduce((all, [form, mend]) => all.replace(form, mend), markdown)
  const spaced = mended.replace(lineMarks, (marks) => marks.replace(/\s/g, ' '))
  const nodes = treeOf(spaced.replace(beforeClause, '  \n'))
  if (!nodes) {
    return errorAt(
      placeAt(0),
      `Its lists, quotes or tags are nested over ${DEEPEST} deep. Flatten them.`,
    )
  }

  const first = (offsets: number[]) => placeAt(offsets.find((offset) => offset >= 0) ?? 0)
  function placeOfAddress(address: string): Place {
    const spellings = [address, decode(address), address.replaceAll('&', '&amp;')]
    const frames = ['](|)', '](| ', '](<|>', ']: |', '"|"', '|'].map((frame) => frame.split('|'))
    const offsets = frames.flatMap(([before = '', after]) =>
      spellings.map((spelling) => {
        const offset = text.indexOf(before + spelling + after)
        return offset < 0 ? offset : offset + before.length
      }),
    )
    return first(offsets)
  }

  const fields = matter.replaceAll(GAP, '')
  return {
    nodes,
    title: fieldOf(fields, 'title'),
    description: fieldOf(fields, 'description'),
    placeOfAddress,
    placeOfTag: (name) => first([text.search(new RegExp(`<${name}\\b`, 'i'))]),
  }
}
