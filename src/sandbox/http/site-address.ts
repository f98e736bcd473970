import { Refusal } from '#sandbox/refusal.ts'

/** The site as its visitor knows it. Behind a host, the request itself names the sandbox's private address. */
export function siteOrigin({ headers, url }: Request): string {
  const first = (name: string) => headers.get(name)?.split(',')[0]?.trim()
  const own = new URL(url)
  const scheme = first('x-forwarded-proto') === 'https' ? 'https:' : own.protocol
  return URL.parse(`${scheme}//${first('x-forwarded-host') ?? own.host}`)?.origin ?? own.origin
}

/** Drops the origin, so that a page of the sandbox can never send anyone to another site. */
export function returnAddress(field: string, address: string): Pick<URL, 'pathname' | 'search'> {
  const url = URL.parse(address, 'http://site.invalid')
  if (url?.pathname.startsWith('/m/')) return url
  throw new Refusal('request.invalid', `${field} must be a page under /m/.`)
}
