import type { Motif } from '#sandbox/art/addresses.ts'
import { motifWords } from '#sandbox/art/keywords.ts'

const motifByWord = new Map(
  Object.entries(motifWords).flatMap(([motif, list]) =>
    list.split(' ').map((word) => [word, motif as Motif]),
  ),
)

/** The picture that a name asks for: that of its last word known to the art. */
export function pictureOf(name: string): Motif | undefined {
  return name
    .toLowerCase()
    .split(/\W+/)
    .map((word) => motifByWord.get(word) ?? motifByWord.get(word.replace(/s$/, '')))
    .findLast(Boolean)
}
