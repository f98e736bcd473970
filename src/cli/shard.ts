import { UsageError } from './command.ts'

/** For `2/3`, a function that keeps the second of every three items. */
export function parseShard(text: string) {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? []
  if (index < 1 || index > count) {
    throw new UsageError(`--shard must look like 2/3, the second part of three, not "${text}".`)
  }
  return <Item>(items: Item[]) => items.filter((_, position) => position % count === index - 1)
}
