import { seededRandom } from '#sandbox/art/random.ts'
import type { Catalogue, CatalogueGame } from '#sandbox/catalogue/catalogue.ts'

const MINUTE = 60_000
const DAY = 1440 * MINUTE

/** Minutes between draws, for a provider's first and second game. */
const paces = { LOTT: [60, 1440], ELOTT: [1, 5] }

/** How many numbers of how many digits each Vietnamese prize has, from the special prize down. */
const prizeTable = [
  [1, 6],
  [1, 5],
  [1, 5],
  [2, 5],
  [7, 5],
  [1, 4],
  [3, 4],
  [1, 3],
  [1, 2],
] as const

export interface Lottery {
  code: string
  game: CatalogueGame
  /** Milliseconds between draws. Draw `n` takes place `n` of these after the epoch. */
  period: number
  isVietnamese: boolean
}

export function lotteriesOf({ games }: Catalogue): Lottery[] {
  return Object.entries(paces).flatMap(([type, minutes]) => {
    const ofType = games.filter((game) => game.type === type)
    return [...Map.groupBy(ofType, ({ provider }) => provider).values()].flatMap((own) =>
      minutes.flatMap((pace, index) => {
        const game = own[index]
        if (!game) return []
        const isVietnamese = game.provider === 'TCG_LOTTO_VN'
        return { code: `L${game.id}`, game, period: pace * MINUTE, isVietnamese }
      }),
    )
  })
}

/** The latest draws that have taken place at `now`, newest first. */
export function pastDraws({ period }: Lottery, now: number, count: number): number[] {
  return Array.from({ length: count }, (_, age) => Math.floor(now / period) - age)
}

/** The day, and the draw's place in it. */
export function numeroOf({ period }: Lottery, draw: number): string {
  const time = draw * period
  const day = new Date(time).toISOString().slice(0, 10).replaceAll('-', '')
  return `${day}-${String((time % DAY) / period + 1).padStart(4, '0')}`
}

export function prizesOf({ code }: Lottery, draw: number) {
  const random = seededRandom(`${code} ${draw}`)
  return prizeTable.map(([count, digits], rank) => ({
    rank,
    numbers: Array.from({ length: count }, () =>
      String(Math.floor(random.between(0, 10 ** digits))).padStart(digits, '0'),
    ),
  }))
}

/** Six different balls of 49 or, in a Vietnamese lottery, the digits of the special prize. */
function numbersOf(lottery: Lottery, draw: number): string[] {
  if (lottery.isVietnamese) return [...(prizesOf(lottery, draw)[0]?.numbers[0] ?? '')]
  const random = seededRandom(`${lottery.code} ${draw}`)
  const balls = new Set<string>()
  while (balls.size < 6) balls.add(String(Math.floor(random.between(1, 50))).padStart(2, '0'))
  return [...balls].sort()
}

export function resultOf(lottery: Lottery, draw: number) {
  const numbers = numbersOf(lottery, draw)
  return { numero: numeroOf(lottery, draw), drawTime: draw * lottery.period, numbers }
}
