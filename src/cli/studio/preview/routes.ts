import { Hono } from 'hono'
import type { Env, Studio } from '#cli/studio/context.ts'
import { bodyOf, checkPreview } from '#cli/studio/request.ts'
import type { Previewed, PreviewRequest } from '#contract/studio.ts'

export const previewRoutes = (studio: Studio) =>
  new Hono<Env>().post('/brands/:id/preview', async ({ req, json }) => {
    const request: PreviewRequest = await bodyOf(req.raw)
    checkPreview(request)
    const { origin } = new URL(req.url)
    // Slow to load, and a Studio in which nothing is edited never needs them.
    const site = await studio.tabs.inTurn(
      request.tab,
      async () => (await import('./stage.ts')).openStage(studio, origin),
      async (stage) => (await import('./show.ts')).show(studio, stage, req.param('id'), request),
    )
    return json({ site } satisfies Previewed)
  })
