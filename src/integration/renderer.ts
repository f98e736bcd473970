// The entry of the server bundle. The build runs it in threads, and gives each one task at a time.
import { on } from 'node:events'
import { parentPort } from 'node:worker_threads'
import { createApp } from 'astro/app/entrypoint'
import type { Snapshot } from '#contract/lobby.ts'
import { type Edition, probePath, type RenderAnswer, type RenderTask } from '#contract/plan.ts'
import { type RouteName, routes } from '#contract/routes.ts'
import { renderWith } from '#shell/build-context.ts'

const app = createApp({ streaming: false })
// A server would answer with an error page. A build wants the error.
app.renderError = async (request, { error, status }) => {
  throw error ?? new Error(`Rendering ${request.url} gave status ${status}.`)
}
// Astro finds a component's framework by rendering it once more. Here there is only React.
for (const { ssr } of app.manifest.renderers) ssr.check = async (type) => typeof type !== 'string'

const astroRoutes = new Map(
  app.manifest.routes.map(({ routeData }) => [routeData.route, routeData]),
)
const dataTag = '<script type="application/json" id="page-data">'

async function html(pattern: string, path: string): Promise<string> {
  const routeData = astroRoutes.get(pattern)
  if (!routeData) throw new Error(`Nothing renders ${path}: add src/pages${pattern}.astro.`)
  const request = new Request(`http://localhost${path}/`)
  const response = await app.render(request, { routeData })
  if (!response.ok) throw new Error(`Rendering ${path} gave status ${response.status}.`)
  return response.text()
}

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

async function renderPage({ site, head, snapshot }: Edition, route: RouteName): Promise<string> {
  const { watched, read } = watch(snapshot)
  const page = await renderWith({ page: { site, route, snapshot: watched }, head }, () =>
    html(`/[...${routes[route].screen}]`, `/${route}`),
  )
  const empty = `${dataTag}</script>`
  if (!page.includes(empty)) throw new Error(`The page of "${route}" lacks ${empty}.`)
  const data = JSON.stringify({ route, snapshot: read }).replaceAll('<', '\\u003c')
  return page.replace(empty, () => `${dataTag}${data}</script>`)
}

async function answer(task: RenderTask): Promise<RenderAnswer> {
  try {
    const started = performance.now()
    const pages = []
    if (task === 'probe') pages.push(await html(probePath, probePath))
    else for (const route of task.routes) pages.push(await renderPage(task.edition, route))
    return { pages, milliseconds: performance.now() - started }
  } catch (error) {
    return { error: error instanceof Error ? (error.stack ?? error.message) : String(error) }
  }
}

async function serve(port: NonNullable<typeof parentPort>): Promise<void> {
  for await (const [task] of on(port, 'message')) port.postMessage(await answer(task))
}

// Not awaited: the pages import from this module, so it must finish loading before they can.
if (parentPort) serve(parentPort)
