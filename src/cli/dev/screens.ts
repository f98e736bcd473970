import { readFileSync } from 'node:fs'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { isSameMachine } from '#cli/server/same-machine.ts'

export interface Status {
  /** Changes with anything that the brand's pages are made from. */
  version: string
  errors: string[]
}

const client = readFileSync(new URL('./client.js', import.meta.url))
const eventPanel = readFileSync(new URL('./event-panel.js', import.meta.url))

/** Errors name files and quote what is in them, such as a gateway's private address. */
const withheld = 'Read the details in the terminal that runs lobbykit dev.'

export const clientTag = (version: string) =>
  `<script type="module" src="/_dev/client.js?version=${version}"></script>`

/** For a brand that has no pages to show: it holds the overlay, and reloads once there are some. */
export function sendBlank(response: ServerResponse): void {
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
  response
    .writeHead(503, { 'content-type': 'text/html; charset=utf-8' })
    .end(`<!doctype html>${head}<title>lobbykit dev</title>${clientTag('none')}`)
}

const sendScript = (response: ServerResponse, script: string | Buffer) =>
  response
    .writeHead(200, { 'content-type': 'text/javascript', 'cache-control': 'no-store' })
    .end(script)

/** The open pages of one brand. */
export function openScreens(status: () => Status) {
  const screens = new Set<ServerResponse>()

  function tell(screen: ServerResponse): void {
    const { version, errors } = status()
    const shown = isSameMachine(screen.req) ? errors : errors.map(() => withheld)
    screen.write(`data: ${JSON.stringify({ version, errors: shown })}\n\n`)
  }

  /** False when the request is the site's to answer. */
  function answer(request: IncomingMessage, response: ServerResponse, path: string): boolean {
    // A worker that does nothing replaces the real one, which would answer with old pages.
    if (request.headers['service-worker']) sendScript(response, 'skipWaiting()')
    else if (path === '/_dev/client.js') sendScript(response, client)
    else if (path === '/_dev/event-panel.js') sendScript(response, eventPanel)
    else if (path === '/_dev/events') {
      response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
      screens.add(response.on('close', () => screens.delete(response)))
      tell(response)
    } else return false
    return true
  }

  return { answer, tellAll: () => screens.forEach(tell), areOpen: () => screens.size > 0 }
}
