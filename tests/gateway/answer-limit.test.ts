import { expect, test } from 'vitest'
import { adapt } from '#gateway/adapt.ts'
import { withinLimit } from '#gateway/answer-limit.ts'
import { createGateway } from '#gateway/client.ts'
import { send } from '#gateway/transport.ts'
import { listen, settings } from '#tests/sandbox/harness.ts'

const megabyte = new Uint8Array(2 ** 20).fill(32)
const end = new TextEncoder().encode('{ "success": true, "value": "whole" }')

/** A platform whose answer starts with so many megabytes of spaces. */
async function platform(megabytes, headers = {}) {
  const seen = { sent: 0, isCut: false }
  const origin = await listen(() => {
    const body = new ReadableStream({
      pull(stream) {
        if (seen.sent++ < megabytes) return stream.enqueue(megabyte)
        stream.enqueue(end)
        stream.close()
      },
      cancel() {
        seen.isCut = true
      },
    })
    return new Response(body, { headers })
  })
  const options = { settings, merchantCode: 'acme', language: 'en', currency: 'USD', origin }
  const ask = () => createGateway(options).call('helpCentre', 'GET /wps/help', {})
  return { seen, origin, ask }
}

test('an answer within the limit is read', async () => {
  expect(await (await platform(63)).ask()).toBe('whole')
})

test.each([
  ['declared', { 'content-length': String(400 * 2 ** 20 + end.length) }, 32],
  ['not declared', {}, 96],
])('a larger one is cut off, with its size %s', async (_, headers, most) => {
  const { seen, ask } = await platform(400, headers)
  await expect(ask()).rejects.toMatchObject({
    kind: 'oversized',
    message: expect.stringContaining('the answer to helpCentre is over the limit of 64 MB'),
  })
  await expect.poll(() => seen.isCut).toBe(true)
  expect(seen.sent).toBeLessThan(most)
})

test('an adapter never gets to read it either', async () => {
  const { origin } = await platform(400)
  const fetch = (url, init) => adapt({})({ id: 'helpCentre' }, url, init, withinLimit('helpCentre'))
  await expect(send(origin, { deadline: 60_000, fetch })).rejects.toMatchObject({
    kind: 'oversized',
  })
})
