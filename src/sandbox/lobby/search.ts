import { fold } from '#contract/fold.ts'

interface Named {
  name: string
}

const keys = new WeakMap<Named, string>()

/** Without spaces and punctuation, so that "dragons gate" finds "Dragon’s Gate". */
function squash(text: string): string {
  return fold(text).replace(/[^\p{L}\p{M}\p{N}]/gu, '')
}

function keyOf(item: Named): string {
  const key = keys.get(item) ?? squash(item.name)
  keys.set(item, key)
  return key
}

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

/** Items whose name holds every word. Only when there are none is one typo forgiven. */
export function search<Item extends Named>(items: Item[], text: string): Item[] {
  const words = text.split(/\s+/).map(squash).filter(Boolean)
  if (words.length === 0) return items.filter(({ name }) => name.includes(text.trim()))
  const exact = items.filter((item) => words.every((word) => keyOf(item).includes(word)))
  const letters = [...words.join('')]
  // Under four letters, nearly every name is one typo away.
  if (exact.length > 0 || letters.length < 4 || letters.length > 64) return exact
  const pattern = withOneTypo(letters)
  return items.filter((item) => pattern.test(keyOf(item)))
}
