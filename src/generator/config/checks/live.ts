import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { missing } from './required.ts'

export function* checkLive(draft: Draft): Iterable<Fault> {
  if (draft.has(['licence'])) yield* missing(draft, ['licence.holder', 'licence.number'])
  if (draft.refused(['gateway'])) return
  if (draft.has(['gateway', 'url'])) {
    const reason = ', and gateway.url makes this a live brand'
    yield* missing(draft, ['siteUrl', 'market', 'licence'], reason)
  } else if (
    Object.keys(draft.config.gateway ?? {}).some((key) => !['timeouts', 'encryption'].includes(key))
  ) {
    yield draft.warning(
      ['gateway'],
      'gateway has no url, so this is a demo brand with play money, and only gateway.timeouts ' +
        'and gateway.encryption apply. Add gateway.url to go live.',
    )
  }
}
