// A Markdown page as rows. A cell of Excel holds 32,767 characters, and a translation may be longer
// than its English.
const LONGEST = 16_000

const byHeading = (text: string) => text.split(/(?=^#{1,6}[ \u00a0])(?<=\S\s+)/m)

/** Cut after a paragraph, or else a line or a word. */
function byLength(text: string): string[] {
  if (text.trimEnd().length <= LONGEST) return [text]
  const cuts = ['\n\n', '\n', ' '].map((gap) => text.lastIndexOf(gap, LONGEST - 2) + gap.length)
  const isInPair = (text.codePointAt(LONGEST - 1) ?? 0) > 0xffff
  const cut = cuts.find((at) => at > LONGEST / 2) ?? LONGEST - Number(isInPair)
  return [text.slice(0, cut), ...byLength(text.slice(cut))]
}

/**
 * The parts of a page beside those of its English. With the same headings, each is one section and
 * stands beside its own English. Joined, the parts are the page again.
 */
export function partsOf(english: string, text: string) {
  const [sources, targets] = [byHeading(english), text ? byHeading(text) : []]
  const isAligned =
    (!text || sources.length === targets.length) &&
    [...sources, ...targets].every((part) => part.length <= LONGEST)
  if (isAligned) return { sources, targets, isAligned }
  return { sources: byLength(english), targets: text ? byLength(text) : [], isAligned }
}

/** Each part that is not replaced keeps every byte, and the others keep the space around them. */
export function replaceParts(parts: string[], replaced: Map<number, string>): string[] {
  const length = Math.max(parts.length, ...[...replaced.keys()].map((index) => index + 1))
  return Array.from({ length }, (_, index) => {
    const [old, text] = [parts[index], replaced.get(index)]
    if (text === undefined) return old ?? ''
    if (old === undefined) return `${index > 0 ? '\n' : ''}${text}\n`
    return (
      old.slice(0, old.length - old.trimStart().length) + text + old.slice(old.trimEnd().length)
    )
  })
}
