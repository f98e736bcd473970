import { request } from 'node:http'
import { operations } from '#sandbox/http/document.ts'
import { usualBodyLimit } from '#sandbox/http/limit.ts'
import { merchant } from './connection.ts'

interface Target {
  method: string
  path: string
  limit: number
}

const deadline = 10_000

/** Every call that takes a body, and the game's, which stands for the sandbox's own pages. */
const targets: Target[] = [
  ...operations
    .filter(({ requestBody }) => requestBody)
    .map((each) => ({ ...each, limit: each['x-max-body'] ?? usualBodyLimit })),
  { method: 'POST', path: '/sandbox/game/rounds', limit: usualBodyLimit },
]

/** The request is never finished, so an answer shows that the sandbox did not wait for its end. */
function statusOf(port: number, { method, path, limit }: Target, chunked: boolean) {
  const length = chunked ? { 'transfer-encoding': 'chunked' } : { 'content-length': limit + 1 }
  const options = { host: '127.0.0.1', port, method, path, agent: false, timeout: deadline }
  const sent = request({ ...options, headers: { merchant, ...length } })
  return new Promise<number | undefined>((resolve) => {
    sent.on('response', ({ statusCode }) => resolve(statusCode))
    for (const event of ['error', 'timeout']) sent.on(event, () => resolve(undefined))
    sent.write(Buffer.alloc(chunked ? limit + 1 : 1, ' '))
  }).finally(() => sent.destroy())
}

/** Offers each target a body one byte over its limit: once declared, and once in chunks. */
export async function offerOversized(port: number) {
  const answers = []
  for (const target of targets) {
    for (const chunked of [false, true]) {
      const started = performance.now()
      const status = await statusOf(port, target, chunked)
      answers.push({ path: target.path, chunked, status, ms: performance.now() - started })
    }
  }
  return answers
}
