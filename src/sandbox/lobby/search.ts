import { fold } from '#contract/fold.ts'
import { type Catalogue, type CatalogueGame, perCatalogue } from '#sandbox/catalogue/catalogue.ts'

/** Without spaces and punctuation, so that "dragons gate" finds "Dragon’s Gate". */
function squash(text: string): string {
  return fold(text).replace(/[^\p{L}\p{M}\p{N}]/gu, '')
}

const keysOf = perCatalogue(({ games }) => games.map(({ name }) => squash(name)))

/** Matches the letters with one of them wrong, extra, missing, or swapped with the next. */
function withOneTypo(letters: string[]): RegExp {
  const forms = letters.flatMap((letter, index) => {
    const before = letters.slice(0, index).join('')
    const [next = '', ...rest] = letters.slice(index + 1)
    const after = rest.join('')
    return [`.?${next}`, `.${letter}${next}`, `${next}${letter}`].map(
      (typo) => before + typo + after,
    )
  })
  return new RegExp(forms.join('|'), 'u')
}

/**
 * Of the games that `narrowed` keeps, those whose name holds every word. Only when there are none
 * is one typo forgiven.
 */
export function search(
  catalogue: Catalogue,
  text: string,
  narrowed: (games: CatalogueGame[]) => CatalogueGame[],
): CatalogueGame[] {
  const { games } = catalogue
  const words = text.split(/\s+/).map(squash).filter(Boolean)
  if (words.length === 0) return narrowed(games.filter(({ name }) => name.includes(text.trim())))
  const keys = keysOf(catalogue)
  const where = (matches: (key: string) => boolean) =>
    narrowed(games.filter((_, index) => matches(keys[index] ?? '')))
  const exact = where((key) => words.every((word) => key.includes(word)))
  const letters = [...words.join('')]
  // Under four letters, nearly every name is one typo away.
  if (exact.length > 0 || letters.length < 4 || letters.length > 64) return exact
  const pattern = withOneTypo(letters)
  return where((key) => pattern.test(key))
}
