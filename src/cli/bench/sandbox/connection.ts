import { Agent, type IncomingMessage, request } from 'node:http'
import { text } from 'node:stream/consumers'
import type { JsonOf, OperationId, QueryOf, ValueOf } from '#contract/gateway.ts'
import { operations } from '#sandbox/http/document.ts'
import type { Server } from './server.ts'

export const merchant = 'bench'

const deadline = 60_000
const byId = new Map(operations.map((operation) => [operation.operationId, operation]))

interface Input<Id extends OperationId> {
  query?: QueryOf<Id>
  body?: JsonOf<Id>
  /** The idempotency key. */
  key?: string
}

export type Connection = ReturnType<typeof connect>

/**
 * One kept-alive socket. It is bare `node:http`, since `fetch` costs more than the sandbox takes to
 * answer. `onAnswer` hears how long each call took.
 */
export function connect(server: Server, onAnswer: (ms: number) => void = () => {}) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 })
  let authorization = ''

  async function send(method: string, path: string, body = '', headers = {}): Promise<string> {
    const target = { host: '127.0.0.1', port: await server.port(), agent, method, path }
    const started = performance.now()
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const sent = request({ ...target, headers, timeout: deadline }, resolve).on('error', reject)
      sent
        .on('timeout', () => sent.destroy(new Error(`${method} ${path} got no answer.`)))
        .end(body)
    })
    const answer = await text(response)
    const { statusCode = 500 } = response
    if (statusCode >= 400) throw new Error(`${method} ${path} got ${statusCode}: ${answer}`)
    onAnswer(performance.now() - started)
    return answer
  }

  async function call<Id extends OperationId>(id: Id, input: Input<Id> = {}): Promise<ValueOf<Id>> {
    const { method = '', path } = byId.get(id) ?? {}
    const query = new URLSearchParams(input.query as Record<string, string> | undefined)
    const headers = { merchant, authorization, ...(input.key && { 'idempotency-key': input.key }) }
    return JSON.parse(await send(method, `${path}?${query}`, JSON.stringify(input.body), headers))
      .value
  }

  async function logIn(username: string, password: string): Promise<void> {
    authorization = (await call('login', { body: { type: 'username', username, password } })).token
  }

  return { send, call, logIn, close: () => agent.destroy() }
}
