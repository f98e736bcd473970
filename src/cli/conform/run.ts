import { isDeepStrictEqual } from 'node:util'
import type { Account } from '#cli/platform-flags.ts'
import { InputError } from '#contract/input-error.ts'
import { createGateway, type GatewayOptions } from '#gateway/client.ts'
import { type Call, calls, hasEffects, needsToken } from './calls.ts'
import { exchange, type Input } from './exchange.ts'
import { type Finding, type Judgement, judge } from './judge.ts'
import { probe, sample } from './sample.ts'
import { createSeen } from './seen.ts'

interface Options extends Omit<GatewayOptions, 'session'> {
  timeZone: string
  siteUrl: string
  account?: Account
  mayWrite: boolean
}

/** A lottery of one kind is unknown to the calls of another, so a refused read tries other values. */
const ATTEMPTS = 12

const skipped = (reason: string): Judgement => ({ verdict: 'skipped', notes: [reason] })

/** Lists come before the calls that name their items, reads before writes, and undoing last. */
function stageOf(call: Call): number {
  if (call.operationId === 'login') return 0
  if (call.operationId === 'logout') return 5
  if (hasEffects(call)) return call.method === 'DELETE' ? 4 : 3
  return call['x-errors'] ? 2 : 1
}

function knownValues(options: Options): Record<string, string> {
  const { merchantCode, timeZone, siteUrl, currency } = options
  const { language } = createGateway(options)
  return {
    ...{ merchant: merchantCode, merchantCode, lang: language, language, currency, timeZone },
    ...{ domain: new URL(siteUrl).hostname, backUrl: `${siteUrl}/m/home/` },
    ...{ types: 'B,PR', gameCode: 'lobby' },
  }
}

/** Tries each call of the document that the options allow, one at a time. */
export async function runCalls(options: Options): Promise<Finding[]> {
  const { account, mayWrite, settings, merchantCode } = options
  const sources = { known: knownValues(options), seen: createSeen() }
  let session: { token: string; merchantCode: string } | undefined
  let isReachable = false

  async function send(call: Call, input: Input, isProbe = false) {
    const answer = await exchange({ ...options, session: () => session }, call, input)
    if (!isReachable && answer.failed?.startsWith('no answer')) {
      throw new InputError(`The gateway at ${settings.base} gave ${answer.failed}`)
    }
    isReachable = true
    const value = answer.body?.value
    if (!hasEffects(call)) sources.seen.add(call, value)
    return { value, ...judge(call, answer, isProbe) }
  }

  async function logIn(call: Call, account: Account): Promise<Judgement> {
    const { value, verdict, notes } = await send(call, { body: { type: 'username', ...account } })
    const { token, merchantCode: own } = Object(value)
    if (typeof token === 'string') session = { token, merchantCode: own ?? merchantCode }
    return { verdict: verdict === 'reached' ? 'wrong' : verdict, notes }
  }

  async function read(call: Call, attempt = 0): Promise<Judgement> {
    const input = sample(call, sources, attempt) ?? {}
    const result = await send(call, input)
    const hasOther = !isDeepStrictEqual(input, sample(call, sources, attempt + 1))
    const goesOn = result.verdict === 'reached' && hasOther && attempt + 1 < ATTEMPTS
    return goesOn ? read(call, attempt + 1) : result
  }

  async function check(call: Call): Promise<Judgement> {
    const id = call.operationId
    if (!account && (id === 'login' || needsToken(call))) return skipped('needs --username')
    if (account && id === 'login') return logIn(call, account)
    if (!session && needsToken(call)) return skipped('the login failed')
    if (!hasEffects(call)) return read(call)
    // The session is this run's own, so it is closed in any case.
    if (id !== 'logout' && !mayWrite) return skipped('changes something, so needs --write')
    if (!session) return skipped('the login failed')
    const input = sample(call, sources)
    const request = input ?? probe(call)
    return request ? send(call, request, !input) : skipped('has no harmless request')
  }

  const findings = new Map<Call, Finding>()
  for (const call of calls.toSorted((one, other) => stageOf(one) - stageOf(other))) {
    const { operationId: id, method, 'x-screens': screens } = call
    const { verdict, notes } = await check(call)
    findings.set(call, {
      id,
      method,
      path: settings.paths[id] ?? call.path,
      verdict,
      notes,
      screens,
    })
  }
  return calls.flatMap((call) => findings.get(call) ?? [])
}
