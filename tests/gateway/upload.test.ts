import { expect, onTestFinished, test, vi } from 'vitest'
import { adapt } from '#gateway/adapt.ts'
import { createGateway } from '#gateway/client.ts'
import { sendFeedback } from '#gateway/profile.ts'
import { fetchWithProgress } from '#gateway/upload.ts'
import { settings } from '#tests/sandbox/harness.ts'

const total = 3_000_000

/** An upload on a network that the test drives, under a fake clock. */
async function startUpload(adapter) {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals())
  const sent = Promise.withResolvers()
  const request = {
    upload: {},
    headers: {},
    open() {},
    setRequestHeader: (name, value) => Object.assign(request.headers, { [name]: value }),
    getAllResponseHeaders: () => 'retry-after: 7\r\n',
    send: sent.resolve,
    abort: vi.fn(),
  }
  vi.stubGlobal('XMLHttpRequest', new Proxy(class {}, { construct: () => request }))
  const gateway = createGateway({
    settings: { ...settings, adapter, timeouts: { read: 10_000, write: 20_000 } },
    ...{ merchantCode: 'acme', language: 'en', currency: 'USD' },
  })
  const how = { upload: fetchWithProgress(() => {}) }
  const outcome = sendFeedback(gateway, { topic: 'idea', comment: 'Hi' }, how).then(
    () => 'sent',
    (error) => error,
  )
  const body = await sent.promise
  async function move(loaded, pause) {
    request.upload.onprogress({ loaded, total })
    await vi.advanceTimersByTimeAsync(pause)
  }
  function answer(status = 200, responseText = '{"success":true}') {
    Object.assign(request, { status, responseText }).onload()
    return outcome
  }
  return { request, body, move, answer, outcome }
}

test('a slow upload arrives for as long as it moves', async () => {
  const { move, answer } = await startUpload()
  for (let loaded = 50_000; loaded <= total; loaded += 50_000) await move(loaded, 10_000)
  expect(await answer()).toBe('sent')
})

test('a body that a proxy swallowed at once has time to be passed on, but not for ever', async () => {
  const slow = await startUpload()
  await slow.move(total, 180_000)
  expect(await slow.answer()).toBe('sent')
  const lost = await startUpload()
  await lost.move(total, 210_000)
  expect(await lost.answer()).toMatchObject({ kind: 'timeout' })
})

test('an upload that stalls is ended', async () => {
  const { move, answer, request } = await startUpload()
  await move(total / 2, 60_000)
  expect(await answer()).toMatchObject({ kind: 'timeout' })
  expect(request.abort).toHaveBeenCalled()
})

test('an upload fails in the ways that any call does', async () => {
  expect(await (await startUpload()).answer(429, '')).toMatchObject({ kind: 'busy', retryAfter: 7 })
  expect(await (await startUpload()).answer(200, '<html>')).toMatchObject({ kind: 'malformed' })
  const { request, outcome } = await startUpload()
  request.onerror(new Event('error'))
  expect(await outcome).toMatchObject({ kind: 'offline' })
})

test('an adapter’s hooks shape an upload, whose deadline still follows it', async () => {
  const louder = ({ body }) => Object.assign(body, { comment: `${body.comment}!` })
  vi.stubGlobal('exchange', adapt({ request: { sendFeedback: louder } }))
  const bundle = 'data:text/javascript,export const { exchange } = globalThis'
  const { request, body, move, answer } = await startUpload(bundle)
  expect([JSON.parse(body).comment, request.headers]).toMatchObject(['Hi!', { merchant: 'acme' }])
  await move(total, 100_000)
  expect(await answer()).toBe('sent')
})
