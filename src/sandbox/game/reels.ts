/** Each reel's symbols in order, by rank: 0 pays most. Every stop is equally likely. */
export const strips = ['05342515432053415243', '53140523451352043524', '24503514253405132453'].map(
  (strip) => [...strip].map(Number),
)

/** Multiples of the stake for three alike, by rank. All are above one: no loss looks like a win. */
export const triplePays = [150, 75, 30, 15, 12, 8]

/** For the first two reels alike, without the third. */
export const pairPays = 2

/** The multiple of the stake that the middle line pays with the reels at these stops. */
export function multipleAt(stops: number[]): number {
  const [first = 0, second, third] = strips.map((strip, reel) => strip[stops[reel] ?? 0])
  if (first !== second) return 0
  return first === third ? (triplePays[first] ?? 0) : pairPays
}

/** The exact share of stakes paid back, over every way the reels can stop. */
export function returnToPlayer(): number {
  const outcomes = strips.reduce<number[][]>(
    (sofar, strip) => sofar.flatMap((stops) => strip.map((_, stop) => [...stops, stop])),
    [[]],
  )
  return outcomes.reduce((sum, stops) => sum + multipleAt(stops), 0) / outcomes.length
}
