import { assetsFolder } from '#integration/paths.ts'
import type { Shared } from './shared.ts'

const listTag = '<template id="modules">'
/** The island of a brand's own component says which of the brand's files it will import. */
const componentScript = / data-component-script="([^"]+)"/g

/**
 * Lists the scripts that a page starts from, so that they can be asked for at once and not
 * import by import. In a template they wait until told, and take no bandwidth from the first paint.
 */
function withModules(html: string, named: string[], { assets }: Shared): string {
  const names = new Set(named.filter((name) => name.endsWith('.js')))
  for (const name of names) for (const next of assets.get(name)?.imports ?? []) names.add(next)
  const addresses = new Set([
    ...Array.from(names, (name) => `/${assetsFolder}/${name}`),
    ...Array.from(html.matchAll(componentScript), ([, address]) => address),
  ])
  const links = [...addresses].map((address) => `<link rel="modulepreload" href="${address}">`)
  return html.replace(listTag, () => listTag + links.join(''))
}

const mainPicture = /<link rel="preload" as="image"[^>]* fetchPriority="high"[^>]*>/
/** A place in the head. It has quotes, since `</head>` alone can stand in an attribute's value. */
const inHead = '<meta name="theme-color"'

/** React announces the page's main picture beside it, which may be several packets down. */
function withMainPicture(html: string): string {
  const [hint = ''] = mainPicture.exec(html) ?? []
  return html.replace(inHead, () => hint + inHead)
}

/**
 * Astro writes its inline scripts before the first island. There they stop the parser until the
 * stylesheet has come, and the page is then laid out in pieces. At the end they hold up nothing.
 */
function withScriptsLast(html: string, { scripts }: Shared): string {
  const [start, end] = [html.indexOf('<body>'), html.lastIndexOf('</body>')]
  const body = html.slice(start, end)
  const tags = scripts.map((text) => `<script>${text}</script>`).filter((tag) => body.includes(tag))
  const rest = tags.reduce((text, tag) => text.replace(tag, ''), body)
  return html.slice(0, start) + rest + tags.join('') + html.slice(end)
}

export const assetAddress = new RegExp(`/${assetsFolder}/([\\w.~-]+)`, 'g')

/** The names of the shared assets that a page's HTML has addresses of. */
export const sharedIn = (html: string, { assets }: Shared) =>
  [...html.matchAll(assetAddress)].flatMap(([, name = '']) => (assets.has(name) ? name : []))

/** Tells the browser early what the page will need. `named` are the shared assets in its HTML. */
export const withHints = (html: string, named: string[], shared: Shared) =>
  withModules(withScriptsLast(withMainPicture(html), shared), named, shared)
