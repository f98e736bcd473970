const attributes = `(?:"[^"]*"|'[^']*'|[^"'>])*`

/**
 * Comments, raw-text elements and tags, each taken whole, so that markup inside an attribute or a
 * style is not mistaken for a script. Enough for the well-formed HTML that Astro and React write.
 */
const token = new RegExp(
  `<!--.*?-->|<(script|style)(?=[\\s/>])(${attributes})>(.*?)</\\1|<[a-z]${attributes}>`,
  'gis',
)

/** The text of each inline script that a browser would run. */
export function inlineScripts(html: string): string[] {
  return [...html.matchAll(token)].flatMap(([, tag, rest = '', text]) => {
    const isData = /\stype="application\/(ld\+)?json"/.test(rest)
    return tag?.toLowerCase() === 'script' && text && !isData ? [text] : []
  })
}

/** Safe as text and inside a double-quoted attribute. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}
