import { AsyncLocalStorage } from 'node:async_hooks'
import type { MiddlewareHandler } from 'astro'
import type { Page } from '#contract/page.ts'
import { setPageSource } from '#core/page.ts'

const rendering = new AsyncLocalStorage<Page>()

setPageSource(() => {
  const page = rendering.getStore()
  if (!page) throw new Error('No page is being rendered: call page() in a render, not on import.')
  return page
})

/** Makes `page()` answer for the request's brand, since React views cannot read `Astro.locals`. */
export const onRequest: MiddlewareHandler = async ({ locals }, next) => {
  try {
    return await rendering.run(locals.page, next)
  } catch (error) {
    // Astro would answer with an error page. A build wants the error.
    locals.failure = error
    return new Response(null, { status: 204 })
  }
}
