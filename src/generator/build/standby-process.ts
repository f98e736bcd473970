// The part of render-process.ts that keeps Astro's server bundle alive for standby.ts.
import { on } from 'node:events'
import type { AstroIntegration, AstroPrerenderer, PathWithRoute } from 'astro'
import { planVariable } from '#contract/plan.ts'

export interface PageRequest {
  /** The folder of the plan. A changed plan comes in a new folder. */
  plan: string
  /** With the brand's id first, and both slashes. */
  path: string
}

export type PageAnswer = { html: string } | { error: string }

const bare = (path: string) => path.replace(/^\/|\/$/g, '')

function pageRenderer(astro: AstroPrerenderer) {
  let routes: Map<string, PathWithRoute['route']> | undefined

  return async ({ plan, path }: PageRequest): Promise<string> => {
    if (!routes || process.env[planVariable] !== plan) {
      process.env[planVariable] = plan
      // This is what makes Astro forget the last plan's paths.
      await astro.setup?.()
      const found = await astro.getStaticPaths()
      const paths = Array.isArray(found) ? found : found.paths
      routes = new Map(paths.map(({ pathname, route }) => [bare(pathname), route]))
    }
    const routeData = routes.get(bare(path))
    if (!routeData) throw new Error(`No file in src/pages renders ${path}.`)
    const result = await astro.render(new Request(`http://localhost${path}`), { routeData })
    const response = result instanceof Response ? result : result.response
    if (!response.ok) throw new Error(`Rendering ${path} gave status ${response.status}.`)
    return response.text()
  }
}

/** Stops the build once it has compiled, and renders the pages asked for until it is ended. */
export function standby(): AstroIntegration {
  // From the start, so that no request is lost while compiling.
  const requests = on(process, 'message') as AsyncIterable<[PageRequest]>
  return {
    name: 'lobbykit:standby',
    hooks: {
      'astro:build:start': ({ setPrerenderer }) =>
        setPrerenderer((astro) => ({
          ...astro,
          async setup() {
            const render = pageRenderer(astro)
            for await (const [request] of requests) {
              const answer: PageAnswer = await render(request).then(
                (html) => ({ html }),
                (error: Error) => ({ error: error.stack ?? String(error) }),
              )
              process.send?.(answer)
            }
          },
        })),
    },
  }
}
