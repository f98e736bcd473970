import { request as httpRequest, type IncomingHttpHeaders } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { pipeline } from 'node:stream'
import { playerFolders } from '#contract/sandbox-folders.ts'
import { type Handler, sendText } from './listen.ts'
import { isLoopback } from './same-machine.ts'
import type { BackEnd } from './site.ts'

const ownedByConnection = new Set(['host', 'connection', 'keep-alive', 'upgrade', 'te'])

const passOn = (headers: IncomingHttpHeaders) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !ownedByConnection.has(name)))

/**
 * Passes requests under `folder` to a live gateway, byte for byte in both directions. With `now`,
 * that is the time which its answers tell.
 */
export function proxyHandler(gatewayUrl: string, folder = '/wps', now?: () => number): Handler {
  const send = gatewayUrl.startsWith('https:') ? httpsRequest : httpRequest
  return (request, response) => {
    const url = gatewayUrl + request.url?.slice(folder.length)
    const call = send(
      url,
      { method: request.method, headers: passOn(request.headers) },
      (answer) => {
        const date = now && { date: new Date(now()).toUTCString() }
        response.writeHead(answer.statusCode ?? 502, { ...passOn(answer.headers), ...date })
        // A broken answer destroys the response too, which is how the browser learns of it.
        pipeline(answer, response, () => {})
      },
    )
    call.on('error', (error: NodeJS.ErrnoException) => {
      if (response.headersSent || response.destroyed) return void response.destroy()
      console.error(`The gateway at ${gatewayUrl} did not answer: ${error.message || error.code}`)
      sendText(response, 502, 'The gateway did not answer')
    })
    response.on('close', () => call.destroy())
    request.pipe(call)
  }
}

/**
 * What answers for a live brand. A gateway on this machine may be `lobbykit sandbox`, whose
 * pictures and games are beside it. Its console is not passed on, since it would trust this proxy.
 */
export function liveBackEnd(gatewayUrl: string, now?: () => number): BackEnd {
  const gateway = proxyHandler(gatewayUrl, '/wps', now)
  const { origin, hostname } = new URL(gatewayUrl)
  if (!isLoopback(hostname)) return { gateway }
  const pass = proxyHandler(origin, '')
  const sandbox: Handler = (request, response) => {
    const { pathname, search } = new URL(request.url ?? '', origin)
    request.url = pathname + search
    const isForPlayers = playerFolders.some((folder) => pathname.startsWith(`${folder}/`))
    return isForPlayers ? pass(request, response) : sendText(response, 404, 'Not found')
  }
  return { gateway, sandbox }
}
