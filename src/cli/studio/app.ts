import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { getRequestListener, type HttpBindings } from '@hono/node-server'
import { Hono, type MiddlewareHandler } from 'hono'
import type { Handler } from '#cli/server/listen.ts'
import { isSameMachine } from '#cli/server/same-machine.ts'
import type { Edit } from '#contract/studio.ts'
import { packageRoot } from '#integration/paths.ts'
import {
  checkChanges,
  type EditorOptions,
  type Served,
  saveChanges,
  studioBrand,
} from './editor.ts'
import { studioScript } from './script.ts'

type Env = { Bindings: HttpBindings }

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>lobbykit Studio</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/studio.css">
<link rel="stylesheet" href="/editor.css">
<script type="module" src="/studio.js"></script>
<div id="studio"></div>`

const policy = "script-src 'self'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"

const localWrites: MiddlewareHandler<Env> = async ({ env, req, json }, next) => {
  if (isSameMachine(env.incoming) && req.header('origin') === new URL(req.url).origin) return next()
  return json({ messages: ['Studio edits brands only from its own page, on this machine.'] }, 403)
}

/** Studio: the page that shows every served brand, and the calls with which it edits one. */
export function studioHandler(served: Served[], login: string, options: EditorOptions): Handler {
  // One save at a time, so that each reads what the last one wrote.
  let saving: Promise<unknown> = Promise.resolve()
  const app = new Hono<Env>()
    .get('/', ({ html }) => html(page, 200, { 'content-security-policy': policy }))
    .get('/studio.js', async ({ body }) =>
      body(await studioScript('main.tsx'), 200, { 'content-type': 'text/javascript' }),
    )
    .get('/:sheet{(?:studio|editor)\\.css}', async ({ req, body }) =>
      body(await readFile(join(packageRoot, 'src/studio', req.param('sheet')), 'utf8'), 200, {
        'content-type': 'text/css',
      }),
    )
    .get('/api/brands', ({ env, json }) =>
      json({ brands: served.map(studioBrand), login, editable: isSameMachine(env.incoming) }),
    )
    .post('/api/brands/:id/:action{check|save}', localWrites, async ({ req, json }) => {
      const { id, action } = req.param()
      const target = served.find(({ brand }) => brand.id === id)
      if (!target) return json({ messages: [`No brand "${id}" is being served.`] }, 404)
      const edit: Edit = await req.json()
      if (!edit.seen) return json({ messages: ['This page is out of date. Reload it.'] }, 400)
      if (action === 'check') return json(await checkChanges(target, edit, options))
      const saved = saving.then(() => saveChanges(target, edit, options))
      saving = saved.catch(() => {})
      return json(await saved)
    })
    .onError(({ message }, { env, json }) => {
      const failure = isSameMachine(env.incoming) ? `Studio failed: ${message}` : 'Studio failed.'
      return json({ messages: [failure] }, 500)
    })
  return getRequestListener(app.fetch, { overrideGlobalObjects: false })
}

/**
 * Adds `/_studio` to a brand's port: a page that frames the site from its own origin, and so can
 * restyle it for Studio without the site holding any code for that.
 */
export function withStudioFrame(site: Handler, studioOrigins: string[]): Handler {
  return async (request, response) => {
    if (request.url !== '/_studio') return site(request, response)
    const script = await studioScript('frame.ts')
    response.writeHead(200, {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': `frame-ancestors ${studioOrigins.join(' ')}`,
    })
    response.end(`<!doctype html><title>Preview</title><body style="margin:0">
<iframe title="Site" style="display:block;width:100vw;height:100vh;border:0"></iframe>
<script type="module">${script}</script>`)
  }
}
