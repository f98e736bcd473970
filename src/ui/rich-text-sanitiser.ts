import DOMPurify from 'dompurify'

export interface Rules {
  /** Where a link may lead, or nothing to leave only its words. */
  resolveLink(address: string): string | undefined
  /** The level of the content's highest heading. */
  level: number
}

// No `style`, `class` or `id`: an editor's colours are unreadable in one of the two schemes.
const allowed = {
  ALLOWED_TAGS: `a b blockquote br caption code dd del div dl dt em figcaption figure h1 h2 h3 h4 h5
    h6 hr i img li ol p pre s small span strong sub sup table tbody td tfoot th thead tr u ul`.split(
    /\s+/,
  ),
  ALLOWED_ATTR: 'alt colspan dir height href lang rowspan scope src start width'.split(' '),
  ALLOW_ARIA_ATTR: false,
  ALLOW_DATA_ATTR: false,
}

const pictureAddress = /^(https:\/\/|\/[\w.-]|data:image\/(gif|jpeg|png|webp);)/i

/** Keeps the page's outline in order, whichever levels the writer picked. */
function rankHeadings(content: DocumentFragment, level: number): void {
  const above: string[] = []
  for (const heading of content.querySelectorAll('h1, h2, h3, h4, h5, h6')) {
    while ((above.at(-1) ?? '') >= heading.tagName) above.pop()
    const ranked = content.ownerDocument.createElement(`h${Math.min(6, level + above.length)}`)
    above.push(heading.tagName)
    ranked.append(...heading.childNodes)
    heading.replaceWith(ranked)
  }
}

/** Nodes, never a string: markup that is parsed a second time can change its meaning. */
export function sanitise(html: string, { resolveLink, level }: Rules): DocumentFragment {
  const content =
    DOMPurify.sanitize(html, { ...allowed, RETURN_DOM_FRAGMENT: true }) ?? new DocumentFragment()
  for (const link of content.querySelectorAll('a')) {
    const address = resolveLink(link.getAttribute('href') ?? '')
    if (!address) link.replaceWith(...link.childNodes)
    else link.setAttribute('href', address)
    if (/^https:/i.test(address ?? '')) {
      Object.assign(link, { target: '_blank', rel: 'noopener noreferrer' })
    }
  }
  for (const image of content.querySelectorAll('img')) {
    if (!pictureAddress.test(image.getAttribute('src') ?? '')) image.remove()
    Object.assign(image, { alt: image.alt, loading: 'lazy', referrerPolicy: 'no-referrer' })
  }
  // A wide table scrolls by itself, which the keyboard must be able to do too.
  for (const table of content.querySelectorAll('table')) table.tabIndex = 0
  rankHeadings(content, level)
  return content
}
