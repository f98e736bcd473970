const digit = /\p{Nd}/u

/** Digits of any script as ASCII. Unicode keeps each script's ten in a row, from zero. */
export function asciiDigits(text: string): string {
  return text.replace(/\p{Nd}/gu, (found) => {
    const point = found.codePointAt(0) ?? 0
    let first = point
    while (digit.test(String.fromCodePoint(first - 1))) first--
    return String((point - first) % 10)
  })
}

/**
 * Without what a paste brings along unseen, such as direction marks, zero-width spaces and soft
 * hyphens. It is for numbers and keys: in Persian or Hindi words, some of these are spelling.
 */
export function withoutInvisible(text: string): string {
  return text.replace(/[\p{Cf}\p{DI}\u2800]/gu, '')
}

/** A number as typed or pasted, without spacing, punctuation or any keyboard's hyphen. */
export function compactDigits(typed: string): string {
  const text = asciiDigits(withoutInvisible(typed).normalize('NFKC'))
  return text.replace(/[\s\p{Cc}\p{Dash}⁃ー·・。()./]/gu, '')
}
