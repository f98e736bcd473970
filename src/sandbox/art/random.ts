import { hash } from 'node:crypto'

export interface Random {
  between(low: number, high: number): number
  pick<const Item>(items: readonly [Item, ...Item[]]): Item
}

/** Choices that look random and are the same every time for the same seed. */
export function seededRandom(seed: string): Random {
  let drawn = 0
  const next = () => hash('sha1', `${drawn++} ${seed}`, 'buffer').readUInt32BE() / 2 ** 32
  return {
    between: (low, high) => low + next() * (high - low),
    pick: (items) => items[Math.floor(next() * items.length)] ?? items[0],
  }
}
