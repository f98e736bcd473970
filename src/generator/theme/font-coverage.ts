import type { Font } from '#contract/content.ts'
import type { Language } from '#contract/locales.ts'
import type { Messages } from '#contract/messages.ts'

type Cut = Pick<Font, 'weights' | 'isItalic'>

/** The characters that a language's pages are sure to show. */
export interface Alphabet {
  /** The letters of its own script, the most frequent first. */
  letters: string[]
  /** Those, the digits, and the Latin letters of names. */
  needed: number[]
  isLatin: boolean
}

const isLatinLetter = (letter: string) => /\p{Script=Latin}/u.test(letter)
const pointOf = (character: string) => character.codePointAt(0) ?? 0
const basic = [...'0123456789abcdefghijklmnopqrstuvwxyz'].map(pointOf)

export function alphabetOf(messages: Messages, language: Language): Alphabet {
  const text = Object.values(messages)
    .join(' ')
    .replace(/{{.*?}}/g, '')
  // A preset may set any text in capitals.
  const all = (text + text.toLocaleUpperCase(language)).match(/[\p{L}\p{M}]/gu) ?? []
  const isLatin = all.filter(isLatinLetter).length > all.length / 2
  const counted = Map.groupBy(isLatin ? all : all.filter((it) => !isLatinLetter(it)), String)
  const letters = [...counted].sort(([, a], [, b]) => b.length - a.length).map(([it]) => it)
  return { letters, needed: [...letters.map(pointOf), ...basic], isLatin }
}

/** The files of each weight and style. A browser joins those into one face. */
export const cutsOf = <File extends Cut>(files: File[]) =>
  [...Map.groupBy(files, ({ weights, isItalic }) => `${weights} ${isItalic}`).values()] as [
    File,
    ...File[],
  ][]

/** The first weight or style that cannot write a language, with the letters that it lacks. */
export function findGap(files: (Cut & Pick<Font, 'characters'>)[], { letters }: Alphabet) {
  for (const cut of cutsOf(files)) {
    const has = new Set(cut.flatMap(({ characters }) => characters))
    const lacking = letters.filter((letter) => !has.has(pointOf(letter)))
    if (lacking.length > 0) return { cut: cut[0], lacking }
  }
  return undefined
}

/**
 * Gives each character to one of a cut's files. Subsets overlap, so the one that does most for the
 * language chooses first, and a page fetches as few as it can.
 */
export function shareOut(files: Font[], { needed }: Alphabet) {
  const left = files.map((file) => ({ file, points: new Set(file.characters) }))
  const worth = ({ points }: (typeof left)[number]) => needed.filter((it) => points.has(it)).length
  const shares = []
  while (left.length > 0) {
    const best = left.reduce((a, b) => (worth(b) > worth(a) ? b : a))
    left.splice(left.indexOf(best), 1)
    for (const other of left) other.points = other.points.difference(best.points)
    if (best.points.size > 0) shares.push({ ...best, isNeeded: worth(best) > 0 })
  }
  return shares
}
