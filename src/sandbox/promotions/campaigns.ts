import type { Category, GameType } from '#contract/categories.ts'
import type { Audience } from '#contract/feed.ts'
import type { RouteName } from '#contract/routes.ts'
import type { BannerScene } from '#sandbox/art/addresses.ts'

export const promotionCategories = ['members', 'casino', 'sports', 'events'] as const

/** How a reward is earned. `units` is its size, or for `match` its cap, in play units. */
export type Reward = { units?: number } & (
  | { by: 'gift' | 'match' | 'rebate' }
  | { by: 'play'; type: GameType; games: number }
  | { by: 'application'; needs: 'picture' | 'remarks' }
)

export interface Campaign {
  id: string
  /** Its key in `promotions.json`. */
  key: string
  scene: BannerScene
  categories: (typeof promotionCategories)[number][]
  /** The games that it advertises. Where they are barred, it does not run. */
  advertises?: Category
  /** Where its terms are met, or told in full. */
  leadsTo?: RouteName
  ends?: number
  signUp?: true
  popups?: Audience[]
  /** Absent when it only informs. */
  reward?: Reward
}

const festivalEnds = Date.UTC(2039, 11, 31, 9)

export const campaigns: Campaign[] = [
  {
    id: '101',
    key: 'welcome',
    scene: 'gift',
    categories: ['members'],
    signUp: true,
    popups: ['B'],
    reward: { by: 'match', units: 100 },
  },
  {
    id: '102',
    key: 'spins',
    scene: 'slots',
    advertises: 'RNG',
    categories: ['members', 'casino'],
    popups: ['A'],
    reward: { by: 'gift', units: 20 },
  },
  {
    id: '103',
    key: 'rebate',
    scene: 'cashback',
    advertises: 'LIVE',
    leadsTo: 'live',
    categories: ['casino'],
    reward: { by: 'rebate' },
  },
  {
    id: '104',
    key: 'picture',
    scene: 'app',
    categories: ['events'],
    ends: festivalEnds,
    reward: { by: 'application', needs: 'picture', units: 15 },
  },
  {
    id: '105',
    key: 'reef',
    scene: 'fish',
    advertises: 'FISH',
    leadsTo: 'fish',
    categories: ['casino'],
    popups: ['B'],
    reward: { by: 'play', type: 'FISH', games: 3, units: 10 },
  },
  {
    id: '106',
    key: 'match',
    scene: 'sports',
    advertises: 'SPORTS',
    leadsTo: 'sports',
    categories: ['sports'],
    reward: { by: 'play', type: 'SPORTS', games: 1, units: 5 },
  },
  {
    id: '107',
    key: 'wish',
    scene: 'referral',
    categories: ['events'],
    ends: festivalEnds,
    popups: ['A'],
    reward: { by: 'application', needs: 'remarks', units: 8 },
  },
  { id: '108', key: 'vip', scene: 'vip', leadsTo: 'vip', categories: ['members'] },
]
