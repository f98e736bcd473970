import { setTimeout as sleep } from 'node:timers/promises'
import type { CDPSession } from 'playwright'

/** Lighthouse's slow 4G as it applies it to each request, in milliseconds and bytes a second. */
const slow4G = { latency: 562.5, downloadThroughput: 188_744, uploadThroughput: 86_400 }
const unlimited = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 }

export function throttler(devtools: CDPSession) {
  /** The session of each service worker, whose requests a page's own limits do not reach. */
  const workers = new Map<string, string>()
  let id = 0

  async function apply(network: typeof slow4G, rate: number): Promise<void> {
    const conditions = { offline: false, ...network }
    const { targetInfos } = await devtools.send('Target.getTargets')
    for (const { targetId } of targetInfos.filter(({ type }) => type === 'service_worker')) {
      const sessionId =
        workers.get(targetId) ??
        (await devtools.send('Target.attachToTarget', { targetId })).sessionId
      workers.set(targetId, sessionId)
      const tell = (method: string, params = {}) => {
        const message = JSON.stringify({ id: ++id, method, params })
        return devtools.send('Target.sendMessageToTarget', { sessionId, message })
      }
      await tell('Network.enable')
      await tell('Network.emulateNetworkConditions', conditions)
    }
    await devtools.send('Network.enable')
    await devtools.send('Network.emulateNetworkConditions', conditions)
    await devtools.send('Emulation.setCPUThrottlingRate', { rate })
  }

  return {
    /** Runs `timed` on slow 4G with a 4× slower processor. What only prepares needs neither. */
    async slowly<Result>(timed: () => Promise<Result>): Promise<Result> {
      await apply(slow4G, 4)
      await sleep(100)
      const result = await timed()
      await apply(unlimited, 1)
      return result
    },
  }
}
