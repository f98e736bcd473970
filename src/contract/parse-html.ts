// What `#parse-html` is in Node. A browser has a parser of its own, and no room for this one.
import { Parser } from 'htmlparser2'

export interface StartTag {
  name: string
  attribute(name: string): string | null | undefined
}

/** Text, the start of an element, or `null` for the end of the innermost one. */
export type Token = string | StartTag | null

export interface ParsedHtml {
  /** The text of its `<style>` elements. */
  css: string
  /** In order, without comments. Every element that starts also ends. */
  tokens: Iterable<Token>
}

export function parseHtml(html: string): ParsedHtml {
  const tokens: Token[] = []
  const open: string[] = []
  let css = ''
  new Parser({
    ontext(text) {
      if (open.at(-1) === 'style') css += text
      tokens.push(text)
    },
    onopentag(name, attributes) {
      open.push(name)
      tokens.push({ name, attribute: (key) => attributes[key] })
    },
    onclosetag() {
      // The parser also ends a tag that the input cut short, which it never started.
      if (open.pop()) tokens.push(null)
    },
  }).end(html)
  return { css, tokens }
}
