import { Parser } from 'htmlparser2'

const dataTypes = ['application/json', 'application/ld+json']

/** The text of each inline script that a browser would run. */
export function inlineScripts(html: string): string[] {
  const scripts: string[] = []
  let text: string | undefined
  new Parser(
    {
      onopentag(name, { type = '' }) {
        if (name === 'script' && !dataTypes.includes(type)) text = ''
      },
      ontext(part) {
        if (text !== undefined) text += part
      },
      onclosetag() {
        if (text) scripts.push(text)
        text = undefined
      },
    },
    { decodeEntities: false },
  ).end(html)
  return scripts
}

/** Safe as text and inside a double-quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}
