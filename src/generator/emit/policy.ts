import { hash } from 'node:crypto'
import type { Brand } from '#contract/brand.ts'
import { originsOf } from '#contract/tag-hosts.ts'
import { tagsIn } from '#generator/config/resolve/tracking.ts'
import { escapeHtml, unknownScript } from './html.ts'

/** Everything under an address. These three characters would end a source, or the whole policy. */
function under(address: string | undefined): string[] {
  if (!address || !URL.canParse(address)) return []
  const { origin, pathname } = new URL(address)
  const path = pathname.replace(/\/?$/, '/')
  return [`${origin}${path}`.replace(/[;,']/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`)]
}

const originOf = (address: string) => under(URL.parse(address)?.origin)

/** What Firebase Auth fetches. Its frames are covered by a live brand's `https:`. */
function firebaseSources({ firebase, features }: Brand['public']) {
  if (!firebase) return { scripts: [], calls: [] }
  // Enterprise and v2 alike. Not only with `firebase.phone`: a gateway may hand any SMS over.
  const recaptcha = ['https://www.google.com/recaptcha/', 'https://www.gstatic.com/recaptcha/']
  const isSocial = features.FACEBOOKLOGIN3 || features.GOOGLELOGIN3 || features.LINELOGIN3
  const windows = isSocial ? ['https://apis.google.com'] : []
  const apis = ['https://identitytoolkit.googleapis.com', 'https://securetoken.googleapis.com']
  return { scripts: [...windows, ...recaptcha], calls: [...apis, ...recaptcha] }
}

/** Exactly the hosts that a brand's tags name. A socket's can be used for nothing else. */
function tagSources({ content }: Brand) {
  const { scripts = [], gtm } = tagsIn(content)
  const all = [...scripts, ...(gtm ? [gtm] : [])].flatMap(originsOf)
  return { all, web: all.filter((origin) => origin.startsWith('http')) }
}

/** A brand's Content-Security-Policy, given the inline scripts that all brands share. */
export function contentPolicy(brand: Brand, scripts: string[]): string {
  const { demo, gateway, imageHosts } = brand.public
  const own = ["'self'", ...under(brand.assetHost)]
  // Only a direct gateway's base is an address; a proxied one is 'self'.
  const direct = originOf(gateway.base)
  const firebase = firebaseSources(brand.public)
  // What an adapter loads, such as a bot check.
  const vendors = (brand.adapter?.origins ?? []).flatMap(originOf)
  const tags = tagSources(brand)
  const directives = {
    'default-src': own,
    'script-src': [
      ...own,
      ...firebase.scripts,
      ...vendors,
      ...scripts.map((text) => `'sha256-${hash('sha256', text, 'base64')}'`),
    ],
    'style-src': [...own, ...vendors, "'unsafe-inline'"],
    // Game art and game frames come from whichever providers the platform has signed.
    'img-src': [...own, 'data:', 'blob:', 'https:', ...imageHosts.flatMap(originOf), ...direct],
    'media-src': [...own, 'https:', ...imageHosts.flatMap(originOf), ...direct],
    'frame-src': demo ? ["'self'"] : ["'self'", 'https:', ...direct],
    // A host may send this policy with the service worker too, which fetches files and pictures.
    'connect-src': [
      ...own,
      ...imageHosts.flatMap(originOf),
      ...direct,
      ...firebase.calls,
      ...vendors,
    ],
  }
  const open = Object.entries(directives).map(([name, sources]) => {
    const more = name === 'connect-src' ? tags.all : tags.web
    const isCovered = (origin: string) => sources.includes('https:') && origin.startsWith('https:')
    return [name, ...new Set([...sources, ...more.filter((it) => !isCovered(it))])].join(' ')
  })
  return [...open, "object-src 'none'", "base-uri 'none'", "form-action 'self'"].join('; ')
}

const charset = /<head>\s*<meta charset="utf-8"\s*\/?>/i

/** Puts the policy ahead of all that it governs, and refuses a page that it would break. */
export function withPolicy(html: string, path: string, policy: string, scripts: string[]): string {
  const stranger = unknownScript(html, scripts)
  if (stranger) {
    throw new Error(
      `${path} has an inline script that the Content-Security-Policy would block: ${stranger.slice(0, 80)}\n` +
        'Make it a bundled script, and hydrate islands with client:ready.',
    )
  }
  if (!charset.test(html)) throw new Error(`The head of ${path} must start with its charset.`)
  const meta = `<meta http-equiv="Content-Security-Policy" content="${escapeHtml(policy)}">`
  return html.replace(charset, (start) => start + meta)
}
