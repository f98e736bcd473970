import { closest } from '#generator/config/wording.ts'

/** ` Did you mean "x"?`, or nothing when no choice is close. */
export function didYouMean(word: string, choices: string[]): string {
  const choice = closest(word, choices)
  return choice ? ` Did you mean "${choice}"?` : ''
}
