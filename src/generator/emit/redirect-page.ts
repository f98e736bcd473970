import type { Brand } from '#contract/brand.ts'
import { escapeHtml } from './html.ts'

/** One text for every redirect page, so one hash: the address is in the page's links. */
export const redirectScript =
  'location.replace([...document.links].find(a=>location.pathname.startsWith(a.dataset.under||"/")).href+location.search+location.hash)'

/**
 * A page that sends the visitor on to `to`, keeping the query, which a meta refresh alone loses.
 * `elsewhere` gives other destinations for addresses under certain paths.
 */
export function redirectPage(
  brand: Brand,
  to: string,
  elsewhere: { under: string; to: string }[] = [],
): string {
  const name = escapeHtml(brand.public.name)
  const scheme = brand.theme.mode === 'system' ? 'dark light' : brand.theme.mode
  return [
    `<!DOCTYPE html><html lang="${brand.public.defaultLanguage}"><head><meta charset="utf-8">`,
    '<meta name="viewport" content="width=device-width,initial-scale=1">',
    `<meta name="robots" content="noindex"><meta name="color-scheme" content="${scheme}">`,
    // An empty icon saves the request for /favicon.ico.
    `<title>${name}</title><link rel="icon" href="data:,">`,
    `<noscript><meta http-equiv="refresh" content="0;url=${to}"></noscript></head><body>`,
    ...elsewhere.map((link) => `<a hidden href="${link.to}" data-under="${link.under}"></a>`),
    `<a href="${to}">${name}</a><script>${redirectScript}</script></body></html>`,
  ].join('')
}
