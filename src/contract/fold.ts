/** Latin letters that Unicode does not split into a letter and a mark. */
const plain: Record<string, string> = { đ: 'd', ı: 'i', ł: 'l', ø: 'o', ß: 'ss' }

/** What keyboards and catalogues write an apostrophe as. */
const apostrophes = /['’‘`´ʻʼ＇]/g

/**
 * Typed text as catalogues have it: composed, with plain spaces, letters and digits, and without the
 * marks that a paste brings. NFKC on all of it would split Thai's ำ and rewrite Chinese punctuation.
 */
function tidy(text: string): string {
  return text
    .replace(/[\u00ad\u200b\u2060\p{Bidi_C}]/gu, '')
    .replace(/[０-９Ａ-Ｚａ-ｚｦ-ﾟ]+/g, (run) => run.normalize('NFKC'))
    .replace(/\s+/g, ' ')
    .trim()
    .normalize()
}

/** What to ask a platform that may compare bytes: the text, and it with each usual apostrophe. */
export function spellingsOf(typed: string): string[] {
  const text = tidy(typed)
  return [...new Set([text, ...["'", '’'].map((mark) => text.replace(apostrophes, mark))])]
}

/**
 * Text as search compares it: without case or Latin accents. Marks of other scripts stay, since
 * they tell Thai, Hindi and Japanese words apart.
 */
export function fold(text: string): string {
  return tidy(text)
    .replace(apostrophes, "'")
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(\p{Script=Latin})\p{M}+/gu, '$1')
    .replace(/[đıłøß]/g, (letter) => plain[letter] ?? letter)
    .normalize('NFC')
}
