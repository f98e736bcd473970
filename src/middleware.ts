import type { MiddlewareHandler } from 'astro'
import type { Snapshot } from '#contract/lobby.ts'
import { renderWith } from '#layouts/build-context.ts'
import { planIndex, readEdition } from '#layouts/plan.ts'

const dataTag = '<script type="application/json" id="page-data">'

/** Notes which parts of the snapshot a render reads, so that the page carries only those. */
function watch(snapshot: Snapshot) {
  const read: Record<string | symbol, unknown> = {}
  const watched = new Proxy(snapshot, {
    get(target, key) {
      if (Object.hasOwn(target, key)) read[key] = Reflect.get(target, key)
      return Reflect.get(target, key)
    },
  })
  return { watched, read }
}

export const onRequest: MiddlewareHandler = async ({ url }, next) => {
  const id = url.pathname.split('/')[1] ?? ''
  const planned = planIndex()[id]?.find(({ path }) => url.pathname === `/${id}${path}`)
  if (!planned) return next()

  const { route, language } = planned
  const { site, head, snapshot } = readEdition(id, language)
  const { watched, read } = watch(snapshot)
  // The body streams, so it too must be read inside the context.
  const html = await renderWith({ page: { site, route, snapshot: watched }, head }, async () =>
    (await next()).text(),
  )

  const empty = `${dataTag}</script>`
  if (!html.includes(empty)) throw new Error(`The page ${planned.path} lacks ${empty}.`)
  const data = JSON.stringify({ route, snapshot: read }).replaceAll('<', '\\u003c')
  return new Response(
    html.replace(empty, () => `${dataTag}${data}</script>`),
    { headers: { 'content-type': 'text/html; charset=utf-8' } },
  )
}
