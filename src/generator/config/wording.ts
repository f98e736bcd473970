const LONGEST_QUOTE = 80
const LONGEST_LIST = 12

/** A value as the file would hold it, cut short when long. */
export function quote(value: unknown): string {
  const text = typeof value === 'number' ? String(value) : JSON.stringify(value)
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
}

export const keyName = (path: readonly (string | number)[]): string =>
  path
    .map((step) => (typeof step === 'number' ? `[${step}]` : `.${step.slice(0, LONGEST_QUOTE)}`))
    .join('')
    .replace(/^\./, '')

export const anyOf = (names: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names.map(quote))

/** Edits between two words, where swapping neighbours counts as one. */
function distance(a: string, b: string): number {
  let older: number[] = []
  let last = Array.from({ length: b.length + 1 }, (_, j) => j)
  for (let i = 1; i <= a.length; i++) {
    const row = [i]
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
      row[j] = Math.min(
        (last[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        (last[j - 1] ?? 0) + Number(a[i - 1] !== b[j - 1]),
        swapped ? (older[j - 2] ?? 0) + 1 : Infinity,
      )
    }
    older = last
    last = row
  }
  return last[b.length] ?? 0
}

/** The name that `typed` is most likely a slip for, or else a part of. */
export function closest(typed: string, names: readonly string[]): string | undefined {
  const word = typed.toLowerCase()
  let best: string | undefined
  let least = Math.min(3, Math.floor(word.length / 3)) + 1
  for (const name of names) {
    if (Math.abs(name.length - word.length) >= least) continue
    const edits = distance(word, name.toLowerCase())
    if (edits < least) [best, least] = [name, edits]
  }
  if (best || word.length < 4) return best
  const wholes = names.filter((name) => name.toLowerCase().includes(word))
  return wholes.length === 1 ? wholes[0] : undefined
}

/** The fix for a name that is not among `names`: the likely one, all when few, or `otherwise`. */
export function suggest(
  typed: string,
  names: readonly string[],
  otherwise = 'See docs/config.md.',
): string {
  const likely = closest(typed, names)
  if (likely) return `Did you mean ${quote(likely)}?`
  return names.length > 0 && names.length <= LONGEST_LIST ? `Use ${anyOf(names)}.` : otherwise
}
