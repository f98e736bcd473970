/** What it takes to be rid of a tag. */
import { AWAITED_DEPOSITS } from '#contract/events.ts'
import { matchesAny, type OptionalClass, optionalClasses, type Tags } from '#contract/tracking.ts'
import { allows } from '#core/consent.ts'
import { $layers, isLeaving, reload } from '#core/navigation.ts'
import { page } from '#core/page.ts'
import { deviceStorage, tabStorage } from '#core/storage.ts'

/** What the best-known tags store on a site. docs/tracking.md names their makers. */
const known: Record<OptionalClass, string> = {
  analytics: '_ga _ga_* _gid _gat* _clck _clsk _hj* _pk_* _ym_*',
  marketing: '_gac_* _gcl_* _fbp _fbc _ttp _tt_* ttcsid* _uet* _scid*',
}

/** A cookie goes only under the domain and the path that it was set with, and neither can be read. */
function removeCookie(name: string): void {
  const domains = location.hostname.split('.').map((_, at, labels) => labels.slice(at).join('.'))
  for (const domain of ['', ...domains]) {
    for (const path of ['/', '/m', '/m/']) {
      // Plain HTTP on loopback is a secure context, but WebKit refuses a secure cookie there.
      const secure = location.protocol === 'https:' ? ';secure' : ''
      // biome-ignore lint/suspicious/noDocumentCookie: Safari before 18.4 has no cookieStore
      document.cookie = `${name}=;max-age=0;path=${path}${domain && `;domain=${domain}`}${secure}`
    }
  }
}

/** Deletes what the tags of these classes have stored, and what the site stored for their sake. */
export function clearTraces({ scripts = [], gtm }: Tags, refused: OptionalClass[]): void {
  const patterns = [
    ...refused.flatMap((name) => known[name].split(' ')),
    ...scripts.flatMap((tag) => (refused.some((it) => it === tag.consent) && tag.cookies) || []),
    // A container's may be of either class.
    ...((refused[1] && gtm?.cookies) || []),
  ]
  if (!optionalClasses.some(allows)) deviceStorage.set(AWAITED_DEPOSITS, undefined)
  const theirs = (names: string[]) => names.filter((name) => matchesAny(patterns, name))
  for (const storage of [deviceStorage, tabStorage]) {
    for (const key of theirs(storage.keys())) storage.set(key, undefined)
  }
  theirs(document.cookie.split('; ').map((pair) => pair.replace(/=.*/, ''))).forEach(removeCookie)
}

/**
 * Only a reload ends a script, and a tag would report that too. A second policy narrows the first,
 * so from here on the browser refuses whatever is sent to these hosts.
 */
export function unload(origins: string[]): void {
  const first = document.querySelector<HTMLMetaElement>('meta[http-equiv=Content-Security-Policy]')
  if (first) {
    const second = first.cloneNode() as HTMLMetaElement
    second.content = first.content
      // A pixel is a picture, and may be from anywhere.
      .replace(/(img-src[^;]*) https:(?=[ ;])/, '$1')
      .replace(/ [^ ;]+/g, (source) => (origins.includes(source.trim()) ? '' : source))
    document.head.append(second)
  }
  // A reload would end a game, cancel a move, or close a dialog such as the one that confirms a break.
  const timer = setInterval(() => {
    if (page().route === 'play' || isLeaving() || $layers.get()) return
    clearInterval(timer)
    reload()
  }, 100)
}
