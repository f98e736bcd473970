import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Duplex } from 'node:stream'
import { InputError } from '#contract/input-error.ts'

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown

export interface Listener {
  port: number
  close(): Promise<void>
}

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(`${text}\n`)
}

function explain(error: NodeJS.ErrnoException, port: number, host: string): Error {
  const notOurs = `"${host}" is not an address of this machine. Try --host 0.0.0.0.`
  const message = {
    EADDRINUSE: `Port ${port} is in use. Stop what runs there, or choose another with --port.`,
    EACCES: `You may not listen on port ${port}. Choose one above 1023 with --port.`,
    EADDRNOTAVAIL: notOurs,
    ENOTFOUND: notOurs,
    EAI_AGAIN: notOurs,
  }[error.code ?? '']
  return message ? new InputError(message) : error
}

/** Port 0 takes any free one. A fault in `handler` costs that request, never the server. */
export async function listen(
  handler: Handler,
  port = 0,
  host = '127.0.0.1',
  onUpgrade?: (request: IncomingMessage, socket: Duplex, head: Buffer) => void,
): Promise<Listener> {
  const server = createServer(async (request, response) => {
    try {
      await handler(request, response)
    } catch (error) {
      console.error(error instanceof InputError ? error.message : error)
      if (response.headersSent) response.destroy()
      else sendText(response, 500, 'The server failed: see its terminal.')
    }
  })
  // The server lets go of an upgraded socket, and yet waits for it when it closes.
  const upgraded = new Set<Duplex>()
  if (onUpgrade) {
    server.on('upgrade', (request, socket, head) => {
      upgraded.add(socket.on('close', () => upgraded.delete(socket)))
      onUpgrade(request, socket, head)
    })
  }
  await new Promise<void>((resolve, reject) => {
    server.once('error', (error) => reject(explain(error, port, host))).listen(port, host, resolve)
  })
  return {
    port: (server.address() as AddressInfo).port,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
        for (const socket of upgraded) socket.destroy()
      }),
  }
}

/** Resolves on Ctrl+C or a request to end. Repeats are ignored: npm passes on a second. */
export function untilStopped(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve)
  })
}
