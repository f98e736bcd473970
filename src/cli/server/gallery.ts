import { readFileSync } from 'node:fs'
import { html, raw } from 'hono/html'
import type { Brand } from '#contract/brand.ts'
import { locales } from '#contract/locales.ts'
import { palette } from '#generator/theme/palette.ts'
import { type Handler, sendText } from './listen.ts'

export interface Served {
  brand: Brand
  port: number
}

const styles = readFileSync(new URL('./gallery.css', import.meta.url), 'utf8')

function card({ brand: { id, theme, public: site }, port }: Served, hostname: string) {
  const colours = palette(theme, theme.mode === 'light' ? 'light' : 'dark')
  const tokens = Object.entries(colours).map(([name, value]) => `--${name}:${value}`)
  const origin = `http://${hostname}:${port}`
  return html`<li style="${tokens.join(';')}">
    <a class="site" href="${origin}/m/">
      <span class="tiles"><i></i><i></i><i></i><i></i></span>
      <h2>${site.name}</h2>
      <p>${site.languages.map((tag) => locales[tag].name).join(' · ')}</p>
      <span class="open">Open</span>
    </a>
    <footer>
      <code>${id} :${port}</code>
      ${site.demo ? html`<a href="${origin}/sandbox/">Sandbox console</a>` : 'Live gateway'}
    </footer>
  </li>`
}

/** The page that lists every served brand. */
export function galleryHandler(served: Served[], login: string): Handler {
  return (request, response) => {
    if (request.url?.split('?')[0] !== '/') return sendText(response, 404, 'Not found')
    // The name the visitor used, so that the links work from a phone too.
    const hostname = URL.parse(`http://${request.headers.host}`)?.hostname ?? '127.0.0.1'
    const page = html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>lobbykit preview</title>
<link rel="icon" href="data:,">
<style>${raw(styles)}</style>
<main>
  <h1>lobbykit</h1>
  <p>${served.some(({ brand }) => brand.public.demo) && login}</p>
  <ul>${served.map((each) => card(each, hostname))}</ul>
</main>`
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(String(page))
  }
}
