import { Hono } from 'hono'
import type { Env, Studio } from '#cli/studio/context.ts'
import { bodyOf, checkGameSearch, checkPreview } from '#cli/studio/request.ts'
import type { Previewed, PreviewRequest } from '#contract/studio.ts'

export const previewRoutes = (studio: Studio) =>
  new Hono<Env>()
    .post('/brands/:id/preview', async ({ req, json }) => {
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
    .post('/games', async ({ req, json }) => {
      const search = checkGameSearch(await bodyOf(req.raw))
      const stage = await studio.tabs.stageOf(search.tab)
      return json(await (await import('./games.ts')).findGames(stage?.ownGames(), search))
    })
