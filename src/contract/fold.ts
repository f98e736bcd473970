/** Latin letters that Unicode does not split into a letter and a mark. */
const plain: Record<string, string> = { đ: 'd', ı: 'i', ł: 'l', ø: 'o', ß: 'ss' }

/**
 * Text as search compares it: without case or Latin accents. Marks of other scripts stay, since
 * they tell Thai, Hindi and Japanese words apart.
 */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(\p{Script=Latin})\p{M}+/gu, '$1')
    .replace(/[đıłøß]/g, (letter) => plain[letter] ?? letter)
    .normalize('NFC')
}
