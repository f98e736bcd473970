/** Edits between two words, where swapping two neighbours counts as one. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)]
  const at = (i: number, j: number) => rows[i]?.[j] ?? Number.POSITIVE_INFINITY
  for (let i = 1; i <= a.length; i++) {
    const row = [i]
    rows.push(row)
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
      row[j] = Math.min(
        at(i - 1, j) + 1,
        at(i, j - 1) + 1,
        at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1),
        swapped ? at(i - 2, j - 2) + 1 : Number.POSITIVE_INFINITY,
      )
    }
  }
  return at(a.length, b.length)
}

/** ` Did you mean "x"?`, or nothing when no choice is close. */
export function didYouMean(word: string, choices: string[]): string {
  const [best] = choices
    .map((choice) => ({ choice, edits: distance(word.toLowerCase(), choice) }))
    .sort((a, b) => a.edits - b.edits)
  return best && best.edits <= 2 ? ` Did you mean "${best.choice}"?` : ''
}
