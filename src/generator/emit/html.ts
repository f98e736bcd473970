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

/** The start of a script, and its whole tag if that is written in the plainest way. */
const scriptTag = /<script(?:( type="application\/(?:ld\+)?json")|(?: [\w-]+(?:="[^"<]*")?)*>)?/gi

/** The first inline script that is not one of these. */
export function unknownScript(html: string, known: string[]): string | undefined {
  // Parsing is slow, and needless if all that looks like a script is data, empty or known.
  const isPlain = html.matchAll(scriptTag).every(({ 0: tag, 1: isData, index }) => {
    const holds = (text: string) => html.startsWith(`${text}</script>`, index + tag.length)
    return isData || (tag.endsWith('>') && (holds('') || known.some(holds)))
  })
  return isPlain ? undefined : inlineScripts(html).find((text) => !known.includes(text))
}

/** Safe as text and inside a double-quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}
