import { expect, onTestFinished, test, vi } from 'vitest'
import { openSite } from './harness.ts'

const start = Date.UTC(2030, 0, 1, 12)
const after = (minutes) => ({ value: { until: start + minutes * 60_000 } })
const locked = 'Too many wrong tries. Try again later.'
const busy = 'Too many requests. Wait a moment and try again.'

test.each([
  ['security.locked', {}, locked],
  ['security.locked', after(15), `${locked} Time to wait: 15 min.`],
  ['security.locked', after(14.5), `${locked} Time to wait: 15 min.`],
  ['security.locked', after(0.05), `${locked} Time to wait: 1 min.`],
  ['security.locked', after(720), `${locked} This lasts until 2030/01/02 00:00.`],
  ['security.locked', after(-1), locked],
  [
    'security.locked',
    { value: { until: '2030-01-01 12:30:00' } },
    `${locked} Time to wait: 30 min.`,
  ],
  ['security.locked', { value: { until: 'soon' } }, locked],
  ['security.locked', { value: null, retryAfter: 300 }, `${locked} Time to wait: 5 min.`],
  ['their.own', { retryAfter: 2 }, busy],
  ['their.own', { retryAfter: 600 }, `${busy} Time to wait: 10 min.`],
])('%s with %j says only what the platform told', async (code, details, text) => {
  await openSite()
  vi.useFakeTimers({ toFake: ['Date'], now: start })
  onTestFinished(() => void vi.useRealTimers())
  const { GatewayError } = await import('#gateway/error.ts')
  const { errorMessage } = await import('#core/error-message.ts')
  expect(errorMessage(new GatewayError('busy', { code, ...details }))).toBe(text)
})
