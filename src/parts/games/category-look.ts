import Bird from 'virtual:icon/bird'
import Cherry from 'virtual:icon/cherry'
import CircleDot from 'virtual:icon/circle-dot'
import Clover from 'virtual:icon/clover'
import Coins from 'virtual:icon/coins'
import Dices from 'virtual:icon/dices'
import Fish from 'virtual:icon/fish'
import Flame from 'virtual:icon/flame'
import Gamepad2 from 'virtual:icon/gamepad-2'
import Gem from 'virtual:icon/gem'
import Grid3x3 from 'virtual:icon/grid-3x3'
import Rocket from 'virtual:icon/rocket'
import Spade from 'virtual:icon/spade'
import Sparkles from 'virtual:icon/sparkles'
import Star from 'virtual:icon/star'
import Ticket from 'virtual:icon/ticket'
import Trophy from 'virtual:icon/trophy'
import Volleyball from 'virtual:icon/volleyball'
import Zap from 'virtual:icon/zap'
import { createElement } from 'react'
import type { Category } from '#contract/categories.ts'
import type { IconView } from '#ui/icon.tsx'

const stock: Record<Category, IconView> = {
  HOT: Flame,
  RNG: Cherry,
  LIVE: Dices,
  SPORTS: Volleyball,
  FISH: Fish,
  PVP: Spade,
  NEW: Sparkles,
  JACKPOT: Trophy,
  LOTT: Ticket,
  ELOTT: CircleDot,
  ESPORTS: Gamepad2,
  BINGO: Grid3x3,
  FEATURE: Zap,
  INHOUSE: Rocket,
  COCKFIGHT: Bird,
  JL: Star,
  PG: Gem,
  JDB: Coins,
  RTG: Clover,
}

/** Each names its category, so that a brand's own art can take its place by CSS alone. */
export const categoryIcons = Object.fromEntries(
  Object.entries(stock).map(([name, Icon]): [string, IconView] => [
    name,
    (props) => createElement(Icon, { ...props, ...{ 'data-category': name } }),
  ]),
) as typeof stock
