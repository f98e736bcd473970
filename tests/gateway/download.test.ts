import { afterEach, expect, test, vi } from 'vitest'
import { adapt } from '#gateway/adapt.ts'
import { withinLimit } from '#gateway/answer-limit.ts'
import { listNews } from '#gateway/articles.ts'
import { createGateway } from '#gateway/client.ts'
import { getFeed } from '#gateway/feed.ts'
import { settings } from '#tests/sandbox/harness.ts'

afterEach(() => vi.useRealTimers())

const json = JSON.stringify({ success: true, value: { player: [{ id: 1, title: 'Slow' }] } })

/** Sends the answer a letter a second, and falls silent after `letters`. */
const trickle = (letters) => async () => {
  let sent = 0
  const pull = async (stream) => {
    await new Promise((resolve) => sent < letters && setTimeout(resolve, 1000))
    stream.enqueue(new TextEncoder().encode(json[sent++]))
    if (sent === json.length) stream.close()
  }
  return new Response(new ReadableStream({ pull }))
}

async function outcome(read, letters) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const gateway = createGateway({
    settings: { ...settings, timeouts: { read: 10_000, write: 10_000 } },
    merchantCode: 'demo',
    language: 'en',
    currency: 'USD',
    origin: 'http://sandbox.test',
    fetch: trickle(letters),
  })
  const ended = read(gateway).catch(({ kind }) => kind)
  await vi.advanceTimersByTimeAsync(200_000)
  return ended
}

test('the feed has time while its bytes keep coming, and no other call has', async () => {
  expect((await outcome(getFeed, Infinity)).notices).toMatchObject([{ title: 'Slow' }])
  expect(await outcome(getFeed, 30)).toBe('timeout')
  expect(await outcome(listNews, Infinity)).toBe('timeout')
})

test('the deadline follows the bytes that an adapter reads too', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] })
  const renew = vi.fn()
  const call = { id: 'announcements' }
  const answer = adapt({})(
    call,
    '/wps/feed',
    { renew },
    withinLimit(call.id, trickle(Infinity), true),
  )
  await vi.advanceTimersByTimeAsync(200_000)
  expect(await (await answer).text()).toBe(json)
  expect(renew).toHaveBeenCalledTimes(json.length)
})
