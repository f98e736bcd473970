import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { formatMoney, formatNumber } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { confirm } from '#core/overlays.ts'
import { resource } from '#core/resource.ts'
import {
  claimReward,
  getMall,
  listRewards,
  listTiers,
  type MallItem,
  type Reward,
  type RewardSource,
  redeemPoints,
} from '#gateway/club.ts'
import { followsMoney, operateNow } from '#parts/money/operation.ts'

// Progress is made on other screens, so each visit asks again.
const personal = { session: 'required', freshFor: 0 } as const

export const rewards = followsMoney(
  resource((source: RewardSource) => listRewards(gateway(), source), personal),
)

export const tiers = followsMoney(
  resource(() => listTiers(gateway()), { ...personal, session: 'optional' }),
)

export const mall = followsMoney(resource(() => getMall(gateway()), personal))

/** The id of what is being claimed or redeemed. */
export const $taking = atom<string | undefined>(undefined)

async function take(
  id: string,
  action: string,
  what: string,
  send: typeof claimReward,
): Promise<void> {
  if ($taking.get()) return
  $taking.set(id)
  await operateNow(
    `${action} · ${what}`,
    (key) => send(gateway(), id, key),
    t('club.received', { what }),
  )
  $taking.set(undefined)
}

export function claim({ id, amount }: Reward): Promise<void> {
  return take(id, t('club.claim'), formatMoney(amount), claimReward)
}

export async function redeem({ id, name, points }: MallItem): Promise<void> {
  const text = t('club.redeemText', { points: formatNumber(points) })
  if (await confirm({ title: name, text, action: t('club.redeem') }))
    await take(id, t('club.redeem'), name, redeemPoints)
}
