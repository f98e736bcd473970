import { request as httpRequest, type IncomingHttpHeaders } from 'node:http'
import { request as httpsRequest } from 'node:https'
import { pipeline } from 'node:stream'
import { type Handler, sendText } from './listen.ts'

const ownedByConnection = new Set(['host', 'connection', 'keep-alive', 'upgrade', 'te'])

const passOn = (headers: IncomingHttpHeaders) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !ownedByConnection.has(name)))

/** Passes `/wps` calls to a live gateway, byte for byte in both directions. */
export function proxyHandler(gatewayUrl: string): Handler {
  const send = gatewayUrl.startsWith('https:') ? httpsRequest : httpRequest
  return (request, response) => {
    const url = gatewayUrl + request.url?.slice('/wps'.length)
    const call = send(
      url,
      { method: request.method, headers: passOn(request.headers) },
      (answer) => {
        response.writeHead(answer.statusCode ?? 502, passOn(answer.headers))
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
