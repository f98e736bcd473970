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

/** A number as typed or pasted, without its spacing, punctuation and invisible direction marks. */
export function compactDigits(typed: string): string {
  return asciiDigits(typed.normalize('NFKC')).replace(/[\s\p{Pd}\p{Cf}()./]/gu, '')
}
