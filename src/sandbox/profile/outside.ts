import { randomUUID } from 'node:crypto'
import { Hono } from 'hono'
import { html } from 'hono/html'
import { findLanguage } from '#contract/locales.ts'
import { prizeArt } from '#sandbox/art/addresses.ts'
import { sendDocument, sendFile } from '#sandbox/content/document.ts'
import { wording } from '#sandbox/content/wording.ts'
import { siteOrigin } from '#sandbox/http/site-address.ts'
import type { State } from '#sandbox/state/state.ts'
import { standInRoot } from './config.ts'

export const stylesheet = `${standInRoot}/pages.css`

/** An unsigned iOS profile whose one payload is a home-screen icon for the site. */
function webClip(name: string, url: string) {
  const payload = (type: string) => html`
    <key>PayloadType</key><string>${type}</string>
    <key>PayloadIdentifier</key><string>lobbykit.sandbox.${type}</string>
    <key>PayloadUUID</key><string>${randomUUID()}</string>
    <key>PayloadVersion</key><integer>1</integer>
    <key>PayloadDisplayName</key><string>${name}</string>`
  return html`<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>${payload('Configuration')}
  <key>PayloadContent</key><array><dict>${payload('com.apple.webClip.managed')}
    <key>Label</key><string>${name}</string>
    <key>URL</key><string>${url}</string>
    <key>FullScreen</key><true/>
  </dict></array>
</dict></plist>`
}

/** What stands in for an operator's support desk, social channels and apps, and for a visitor's inbox. */
export function outsidePages(state: State): Hono {
  return new Hono()
    .get(stylesheet, sendFile(new URL('pages.css', import.meta.url)))
    .get(`${standInRoot}/profile`, (c) => {
      const { name } = state.merchant(c.req.query('merchant') ?? '')
      return c.body(String(webClip(name, `${siteOrigin(c.req.raw)}/m/`)), 200, {
        'content-type': 'application/x-apple-aspen-config',
        'content-disposition': 'attachment; filename="app.mobileconfig"',
      })
    })
    .get(`${standInRoot}/:page{(?:support|social|app|outbox)}`, (c) => {
      const { say, language } = wording(
        'profile',
        findLanguage(c.req.query('language') ?? '') ?? 'en',
      )
      const page = c.req.param('page')
      const title = say(page === 'outbox' ? 'outboxTitle' : 'standIn')
      const body = html`<main class="note">
        <img src="${prizeArt('phone')}" alt="" width="120" height="120">
        <h1>${title}</h1>
        <p>${say(page)}</p>
      </main>`
      return sendDocument(c, { title, language, stylesheet, body })
    })
}
