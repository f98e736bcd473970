// How far a preview may use a live brand's own platform: as a guest, only to read, and only at the
// address that is saved.
import { isDeepStrictEqual } from 'node:util'
import { calls, hasEffects } from '#cli/conform/calls.ts'
import { type Handler, sendText } from '#cli/server/listen.ts'
import { liveBackEnd } from '#cli/server/proxy.ts'
import type { BackEnd } from '#cli/server/site.ts'
import type { Brand } from '#contract/brand.ts'
import { isAbsent } from '#gateway/error.ts'
import { listProviders } from '#gateway/games.ts'
import { adapterAddress } from '#generator/adapter/bundle.ts'
import { createDraft, type Draft } from '#generator/config/draft.ts'
import { readWithBases } from '#generator/config/layers.ts'
import { resolveAdapter } from '#generator/config/resolve/gateway.ts'
import { pathKey } from '#generator/redirects/rules.ts'
import { guestGateway } from '#generator/snapshot/take.ts'

export type LiveBrand = Brand & { gatewayUrl: string }

const PATIENCE = 2000
/** For this long, an edit does not wait to hear again whether the platform answers. */
const TRUSTED_FOR = 30_000

const addressesIn = (draft: Draft) => {
  const { gateway, merchantCode, cdn } = draft.config
  return [gateway, merchantCode, cdn?.imageHosts, resolveAdapter(draft)]
}

/** Whether the brand's file, as it is on disk, calls the same platform in the same way. */
export async function isPlatformSaved(draft: Draft, env?: string): Promise<boolean> {
  const { root } = await readWithBases(draft.file, new Map())
  const saved = root && createDraft(draft.id, draft.file, root, env)
  return !!saved && isDeepStrictEqual(addressesIn(saved), addressesIn(draft))
}

async function answers({ public: settings, gatewayUrl: base, adapter }: LiveBrand) {
  const gateway = { ...settings.gateway, timeouts: { read: PATIENCE, write: PATIENCE } }
  const client = guestGateway({ ...settings, gateway }, settings.defaultLanguage, {
    base,
    adapter: adapter && (await adapterAddress(adapter.file)),
  })
  return listProviders(client).then(() => true, isAbsent)
}

/** Tells whether a platform answers. Only the first time is waited for. */
export function reachability(): (brand: LiveBrand) => Promise<boolean> {
  const known = new Map<string, { at: number; answer: Promise<boolean> }>()
  return (brand) => {
    const key = JSON.stringify([brand.gatewayUrl, brand.public.merchantCode, brand.public.gateway])
    const last = known.get(key)
    if (last && performance.now() - last.at < TRUSTED_FOR) return last.answer
    const asked = answers(brand).catch(() => false)
    const entry = { at: performance.now(), answer: last?.answer ?? asked }
    known.set(key, entry)
    asked.then(() => (entry.answer = asked))
    return entry.answer
  }
}

/** Passes on only what changes nothing. Its answers tell the time by `now`. */
export function readOnlyPlatform(brand: LiveBrand, now: () => number): BackEnd {
  const { paths } = brand.public.gateway
  const withEffects = calls
    .filter((call) => call.method === 'GET' && hasEffects(call))
    .flatMap(({ operationId, path }) => [path, paths[operationId] ?? path].map(pathKey))
  const guarded =
    (pass: Handler): Handler =>
    (request, response) => {
      const path = pathKey(request.url?.split('?')[0] ?? '')
      return request.method === 'GET' && !withEffects.includes(path)
        ? pass(request, response)
        : sendText(response, 405, 'A preview only reads from the platform')
    }
  const { gateway, sandbox } = liveBackEnd(brand.gatewayUrl, now)
  return { gateway: guarded(gateway), sandbox: sandbox && guarded(sandbox) }
}
