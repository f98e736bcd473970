import { Refusal } from './refusal.ts'

/** Drops the origin, so that a page of the sandbox can never send anyone to another site. */
export function returnAddress(field: string, address: string): Pick<URL, 'pathname' | 'search'> {
  const url = URL.parse(address, 'http://site.invalid')
  if (url?.pathname.startsWith('/m/')) return url
  throw new Refusal('request.invalid', `${field} must be a page under /m/.`)
}
