import { readFile } from 'node:fs/promises'
import type { Context, Handler } from 'hono'
import { html } from 'hono/html'
import type { ContentfulStatusCode } from 'hono/utils/http-status'
import { type Language, locales } from '#contract/locales.ts'
import { prizeArt } from '#sandbox/art/addresses.ts'

export type Markup = ReturnType<typeof html>

interface Document {
  title: string
  language: Language
  stylesheet: string
  body: Markup
}

// Pictures come from anywhere, since a games file names its own.
const policy =
  "default-src 'self'; img-src 'self' https: http:; base-uri 'none'; form-action 'self'"

/** One of the sandbox's own pages: no inline script or style, never cached. */
export function sendDocument(c: Context, page: Document, status: ContentfulStatusCode = 200) {
  return c.html(
    html`<!doctype html>
<html lang="${page.language}" dir="${locales[page.language].dir}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="robots" content="noindex">
<title>${page.title}</title>
<link rel="icon" href="${prizeArt('chip')}">
<link rel="stylesheet" href="${page.stylesheet}">
</head>
<body>${page.body}</body>
</html>`,
    status,
    {
      'content-security-policy': policy,
      'cache-control': 'no-store',
      'referrer-policy': 'same-origin',
    },
  )
}

/** Serves a stylesheet or script that lies beside its module. */
export function sendFile(file: URL): Handler {
  const type = file.pathname.endsWith('.css') ? 'text/css' : 'text/javascript'
  return async (c) =>
    c.body(await readFile(file, 'utf8'), 200, {
      'content-type': `${type}; charset=utf-8`,
      'cache-control': 'no-cache',
    })
}
