import { parseHtml } from '#parse-html'
import type { StartTag } from './parse-html.ts'

const inline = /^(a|b|bd[io]|em|font|i|ins|mark|small|span|strong|su[bp]|u|wbr)$/
/** Text cannot be struck out, so that goes with what is hidden: it would read as current. */
const droppedTag = /^(s|del|strike|script|style|title|template|noscript|iframe|video|audio)$/
/** When dropped, these leave no space between the words on either side. */
const gapless = /^(s|del|strike|script|style|img)$/
const droppedStyle = /line-through|display:\s*none|visibility:\s*hidden|opacity:\s*0(?![.\d])/i

/** How an element shows what is inside it. */
interface Look {
  /** What its start and its end stand for. */
  start: string
  end: string
  isDropped: boolean
  isRaised: boolean
  /** Unlike `isDropped`, an element inside may undo it. */
  fontSize?: string
}

function lookOf({ name, attribute }: StartTag, rules: string[], parent?: Look): Look {
  const classes = attribute('class')?.split(' ') ?? []
  const style =
    (attribute('style') ?? '') +
    rules.filter((rule) => classes.some((each) => rule.includes(`.${each}{`)))
  const isDropped =
    parent?.isDropped ||
    typeof attribute('hidden') === 'string' ||
    droppedTag.test(name) ||
    droppedStyle.test(style)
  const isInline = inline.test(name) && !/display:(?!\s*(none|inline(?!-)))/i.test(style)
  const direction = attribute('dir') ?? /direction:\s*(\w+)/.exec(style)?.[1]
  // An isolate keeps a phone number in order among Arabic words.
  const isIsolated = isInline && !isDropped && (direction || name === 'bdi')
  const isolate = direction === 'ltr' ? '\u2066' : direction === 'rtl' ? '\u2067' : '\u2068'
  const gap = isInline || (isDropped && gapless.test(name)) ? '' : ' '
  return {
    start: isIsolated ? isolate : gap,
    end: isIsolated ? '\u2069' : name === 'p' ? '\f' : gap,
    isDropped,
    isRaised: parent?.isRaised || name === 'sup' || /align:\s*super/.test(style),
    fontSize: /font-size:\s*([\d.]+|\w)/.exec(style)?.[1] ?? parent?.fontSize,
  }
}

/** A number beyond Unicode stays as it was typed, where a parser would put U+FFFD. */
const keepBadReferences = (html: string) =>
  html.replace(/&(#(\w+);)/g, (whole, rest, code) =>
    Number(`0${code}`) > 0x10ffff ? `&amp;${rest}` : whole,
  )

/**
 * Chromium reports a policy violation for each `onclick` that it parses, even in a template. A soft
 * hyphen makes that another attribute, and `tidy` takes it out of any text that looks like one.
 */
const renameHandlers = (html: string) => html.replace(/\bon(?=\w+\s*=)/gi, '$&\u00ad')

/** The words that some HTML shows as current, a paragraph at a time. */
function* paragraphsOf(html: string): Generator<string> {
  const { css, tokens } = parseHtml(renameHandlers(keepBadReferences(html)))
  const rules = css.replace(/\s/g, '').split('}')
  const open: Look[] = []
  let words = ''
  for (const token of tokens) {
    const parent = open.at(-1)
    if (token === null) {
      words += open.pop()?.end
      if (parent?.end !== '\f') continue
      yield words
      words = ''
    } else if (typeof token !== 'string') {
      const look = lookOf(token, rules, parent)
      open.push(look)
      words += look.start
    } else if (!parent?.isDropped && parent?.fontSize !== '0') {
      // "100" and a footnote's "1" must not read as 1001.
      words += parent?.isRaised
        ? token.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(+digit))
        : token
    }
  }
  yield words
}

const tidy = (words: string) =>
  words.replaceAll('\u00ad', '').replace(/\s+/g, ' ').trim().toWellFormed()

/** The words of some HTML, in a build or in a browser. Show them as text only. */
export const plainText = (html: string) => tidy([...paragraphsOf(html)].join(''))

const EXCERPT_LENGTH = 140

/** The start of some HTML as text: its first paragraph with words in it, cut to fit a card. */
export function excerptOf(html: string): string {
  for (const paragraph of paragraphsOf(html)) {
    const letters = [...tidy(paragraph)]
    const start = letters.slice(0, EXCERPT_LENGTH).join('')
    if (start) return letters.length > EXCERPT_LENGTH ? `${start.trimEnd()}…` : start
  }
  return ''
}

/** Reading an article's HTML is too slow to repeat each time that its list is drawn. */
const summaries = new WeakMap<object, string>()

/** A card's line about an article. A built page holds that line in place of the content. */
export function summaryOf(article: { excerpt?: string; content: string }): string {
  const summary = article.excerpt ?? summaries.get(article) ?? excerptOf(article.content)
  summaries.set(article, summary)
  return summary
}
