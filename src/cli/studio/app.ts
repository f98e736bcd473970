import { getRequestListener } from '@hono/node-server'
import { Hono, type MiddlewareHandler } from 'hono'
import type { Handler } from '#cli/server/listen.ts'
import { isSameMachine } from '#cli/server/same-machine.ts'
import { InputError } from '#contract/input-error.ts'
import { listBrands } from './brand-list.ts'
import { checklistRoutes } from './checklist.ts'
import type { Env, Studio } from './context.ts'
import { editingRoutes } from './editing.ts'
import { previewRoutes } from './preview/routes.ts'
import { Refused } from './refusal.ts'
import { studioScript, studioStyles } from './script.ts'
import { wordingRoutes } from './wording.ts'

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>lobbykit Studio</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/studio.css">
<script type="module" src="/studio.js"></script>
<div id="studio"></div>`

const policy = "script-src 'self'; object-src 'none'; base-uri 'none'; frame-ancestors 'none'"

/** Another site can have this machine's browser ask for a picture or a script, which names no origin. */
const guard: MiddlewareHandler<Env> = ({ env, req }, next) => {
  const isOwn =
    req.method === 'GET'
      ? ['same-origin', 'none'].includes(req.header('sec-fetch-site') ?? 'none')
      : req.header('origin') === new URL(req.url).origin
  if (isOwn && isSameMachine(env.incoming)) return next()
  throw new Refused(403, 'Studio edits brands only from its own page, on this machine.')
}

/** Studio: the page that shows every brand, and the calls with which it edits one. */
export function studioHandler(studio: Studio): Handler {
  const app = new Hono<Env>()
    .get('/', ({ html }) => html(page, 200, { 'content-security-policy': policy }))
    .get('/studio.js', async ({ body }) =>
      body(await studioScript('main.tsx'), 200, { 'content-type': 'text/javascript' }),
    )
    .get('/studio.css', async ({ body }) =>
      body(await studioStyles(), 200, {
        'content-type': 'text/css',
      }),
    )
    .get('/api/brands', async ({ env, json }) =>
      json(await listBrands(studio, isSameMachine(env.incoming))),
    )
    .use('/api/*', guard)
    .route('/api', wordingRoutes(studio))
    .route('/api', editingRoutes(studio))
    .route('/api', checklistRoutes(studio))
    .route('/api', previewRoutes(studio))

  app.notFound(({ json }) => json({ message: 'This page is out of date. Reload it.' }, 404))
  app.onError((error, { env, json }) => {
    if (error instanceof Refused) return json({ message: error.message }, error.status)
    if (!isSameMachine(env.incoming)) return json({ message: 'Studio failed.' }, 500)
    const message = studio.staging.withOwnNames(error.message)
    if (error instanceof InputError) return json({ message }, 400)
    console.error(error)
    return json({ message: `Studio failed: ${message}` }, 500)
  })
  return getRequestListener(app.fetch, { overrideGlobalObjects: false })
}
