import type { Site } from '#contract/page.ts'
import { createGateway } from '#gateway/client.ts'
import { getSaferStatus } from '#gateway/safer-status.ts'

/**
 * The request for a player's break status as the client would make it, for the head script to send
 * with the stored session in place of the two stand-ins. An adapter's requests cannot be foretold.
 */
export async function describeStatusCall({ brand, language }: Site): Promise<string | undefined> {
  const { gateway: settings, merchantCode, currency, tools } = brand
  if (settings.adapter || tools.length === 0) return undefined
  let described: string | undefined
  const gateway = createGateway({
    settings,
    merchantCode,
    currency,
    language,
    session: () => ({ token: '_token_', merchantCode: '_merchant_' }),
    async fetch(url, init) {
      described = JSON.stringify({ url, headers: [...new Headers(init?.headers)] })
      return new Response()
    },
  })
  // It fails, since nothing was sent.
  await getSaferStatus(gateway).catch(() => {})
  return described
}
