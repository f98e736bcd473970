import type { Page, Site } from '#contract/page.ts'

declare global {
  /** Set by the brand's site script, which runs before any module. */
  var lobbykitSite: Site
}

const parsed = new WeakMap<Element, Page>()

function readDocument(): Page {
  const data = document.getElementById('page-data')
  if (!data) throw new Error('The page has no page-data element.')
  let current = parsed.get(data)
  if (!current) {
    const { messages, ...rest } = JSON.parse(data.textContent)
    Object.assign(lobbykitSite.messages, messages)
    current = { ...rest, site: lobbykitSite } as Page
    parsed.set(data, current)
  }
  return current
}

let source = readDocument

/** The build renders many brands at once, so it supplies the page from its own async context. */
export function setPageSource(next: () => Page): void {
  source = next
}

/** Brand, language, route and snapshot. Call it when needed: never keep the result in a module. */
export function page(): Page {
  return source()
}

/** The public settings of the brand being shown. */
export function brand(): Site['brand'] {
  return source().site.brand
}
