import type { Schema } from '#contract/gateway.ts'
import { providerByCode } from '#sandbox/catalogue/catalogue.ts'
import { offers } from '#sandbox/club/offers.ts'
import { wording } from '#sandbox/content/wording.ts'
import type { Caller } from '#sandbox/http/call.ts'
import { tiersOf } from '#sandbox/profile/rank.ts'
import { campaigns } from '#sandbox/promotions/campaigns.ts'
import { withdrawalsBy } from './payouts.ts'

interface Posted extends Record<'id' | 'amount' | 'balance' | 'at', number> {
  kind: string
  /** Says what it was for, such as `promotion:102` or `withdrawal:7:rejected`. */
  reference: string
}

const types: Record<string, Schema<'TransactionType'>> = {
  deposit: 'deposit',
  withdrawal: 'withdrawal',
  transfer: 'transfer',
  reward: 'reward',
  bonus: 'reward',
  commission: 'reward',
}

function titleOf({ language, currency }: Caller, { kind, reference }: Posted): string | undefined {
  const say = (area: string, key: string) => wording(area, language).say(key)
  const [, id] = reference.split(':')
  if (kind === 'opening') return say('records', 'opening')
  if (kind === 'commission') return say('records', `commission.${id}`)
  if (kind === 'bonus') {
    const campaign = campaigns.find((each) => each.id === id)
    return campaign && say('promotions', `${campaign.key}.title`)
  }
  if (kind !== 'reward') return undefined
  const offer = offers.find((each) => each.id === id)
  if (!offer) return say('records', 'mall')
  const tier = tiersOf(currency, language).find(({ level }) => `tier${level}` === id)
  return tier
    ? `${say('club', 'offer.tier.title')} · ${tier.name}`
    : say('club', `offer.${id}.title`)
}

/** The ledger's postings other than play, newest first, each with what it was for. */
export function transactionsOf(call: Caller, { start, end }: { start: number; end: number }) {
  const { state } = call
  const member = call.realMember().id
  const withdrawals = new Map(
    withdrawalsBy(state, 'member', member).map(({ id, status }) => [String(id), status]),
  )
  const postings = state.db.all<Posted>(
    `SELECT id, kind, reference, amount, balance, at FROM ledger
     WHERE member = ? AND at >= ? AND at < ? AND kind NOT IN ('bet', 'win', 'provider')
     ORDER BY id DESC`,
    ...[member, start, end],
  )
  return postings.map((posting) => {
    const { kind, reference, ...figures } = posting
    const [, id = '', ...rest] = reference.split(':')
    const code = kind === 'transfer' ? rest.at(-1) : undefined
    return {
      ...figures,
      type: types[kind] ?? 'other',
      title: titleOf(call, posting),
      providerName: code && (providerByCode(state.catalogue, code)?.name ?? code),
      status: kind === 'withdrawal' ? withdrawals.get(id) : undefined,
    }
  })
}
