// What a platform has of the calls that a brand makes.
import type { Account } from '#cli/platform-flags.ts'
import type { OperationId } from '#contract/gateway.ts'
import { adapterAddress } from '#generator/adapter/bundle.ts'
import {
  callsUsed,
  essentialCalls,
  expandLacks,
  operationIds,
  withoutCalls,
} from '#generator/config/calls.ts'
import type { Draft } from '#generator/config/draft.ts'
import { resolveAdapter } from '#generator/config/resolve/gateway.ts'
import { resolveLanguages, resolveRegion } from '#generator/config/resolve/region.ts'
import { wantedSetup } from '#generator/config/resolve/setup.ts'
import { exists, type Finding, idsOf, judged } from './judge.ts'
import { groupMates, nextLacks } from './lacks.ts'
import { runCalls } from './run.ts'
import { withGateway } from './subject.ts'

export interface Target {
  /** Absent when only a merchant code is given. */
  draft?: Draft
  base: string
  merchantCode: string
  timeout: number
  account?: Account
}

interface Options extends Target {
  mayWrite: boolean
  /** Given when `gateway.lacks` is to be rewritten: its calls that stay, whatever is found. */
  kept?: OperationId[]
}

type Subject = Pick<Draft, 'config' | 'market'>

async function ask(
  options: Options,
  brand: Subject,
  checked: OperationId[],
  probed: OperationId[],
) {
  const { draft, base, timeout } = options
  const { config, market } = brand
  const adapter = draft && resolveAdapter({ ...draft, config }).adapter
  return runCalls({
    settings: {
      ...wantedSetup(brand).gateway,
      base,
      timeouts: { read: timeout, write: timeout },
      adapter: adapter && (await adapterAddress(adapter.file)),
    },
    merchantCode: options.merchantCode,
    language: resolveLanguages(config).defaultLanguage,
    ...resolveRegion(config, market),
    siteUrl: config.siteUrl ?? 'https://casino.example',
    account: options.account,
    mayWrite: options.mayWrite,
    checked: new Set(checked),
    probed: new Set(probed),
  })
}

/** `lacks` is what the brand should list, unless `obstacles` put that in doubt. */
export async function survey(options: Options) {
  const { draft, base, kept } = options
  const brand = withGateway<Subject>(draft ?? { config: { languages: ['en'] } }, { url: base })
  const wanted = wantedSetup(brand)
  const essential = essentialCalls(wanted)
  const listed = expandLacks(brand.config.gateway?.lacks)
  const usedWithout = (lacks: OperationId[]) =>
    draft ? [...callsUsed(withoutCalls(wanted, lacks)).keys()] : operationIds
  const used = [...essential, ...usedWithout(kept ?? listed)]
  const found = await ask(options, brand, used, kept ? [...listed, ...groupMates(used)] : [])

  const present = found.filter(exists).map(({ id }) => id)
  const stays = (id: OperationId) => !kept || kept.includes(id) || !present.includes(id)
  const missing = idsOf(found, 'missing').filter((id) => !essential.includes(id))
  const lacks = nextLacks({ listed: listed.filter(stays), used, missing })
  const stillUsed = [...essential, ...usedWithout(lacks)]
  // A call behind a screen that is left out anyway is not worth a word.
  const findings = found.map((finding): Finding => {
    const { id, method, path, verdict, screens } = finding
    const matters = stillUsed.includes(id) || (verdict === 'missing' && lacks.includes(id))
    return matters ? finding : { id, method, path, ...judged('unused'), screens }
  })

  const obstacles = found.filter(({ id, verdict, failed }) =>
    failed
      ? used.includes(id) && !listed.includes(id)
      : verdict === 'missing' && essential.includes(id),
  )
  const vital = [...idsOf(findings, 'missing'), ...idsOf(findings, 'wrong')].filter((id) =>
    essential.includes(id),
  )
  return { wanted, listed, lacks, present, findings, vital, obstacles }
}
