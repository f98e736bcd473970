/** What a big operator has. A sandbox's `scale` says how many times as much it holds. */
export const bigOperator = {
  games: 15_000,
  providers: 200,
  /** On home. */
  banners: 40,
  promotions: 300,
  notices: 1500,
  helpArticles: 300,
  /** Of the seeded member. */
  favourites: 1000,
}

const largestScale = 20

/** Also of a games file. */
export const mostGames = bigOperator.games * largestScale

/** What is wrong with a scale, if anything. */
export function scaleFault(scale: number): string | undefined {
  if (Number.isInteger(scale) && scale >= 1 && scale <= largestScale) return undefined
  const games = mostGames.toLocaleString('en')
  return `The scale must be a whole number from 1, a big operator, to ${largestScale}, which is ${games} games.`
}

/** Picks that are the same on every run. Far quicker than a hash for each, as millions are needed. */
export function picker(seed: number) {
  let state = seed
  return <Item>(items: readonly Item[]): Item => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0
    return items[Math.floor((state / 2 ** 32) * items.length)] as Item
  }
}

export type Picker = ReturnType<typeof picker>
