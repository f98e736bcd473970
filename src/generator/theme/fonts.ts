import type { Theme } from '#contract/brand.ts'
import type { Content } from '#contract/content.generated.ts'
import type { Font } from '#contract/content.ts'
import type { Site } from '#contract/page.ts'
import { systemFonts } from './css.ts'
import { type Alphabet, alphabetOf, cutsOf, findGap, shareOut } from './font-coverage.ts'

/** The weights that the site's styles ask for. */
const usedWeights = { body: [400, 600, 700, 800], heading: [800] }
type Role = keyof typeof usedWeights

/** Fonts that devices have, with the average width of a character in ems. */
const standIns = [
  { name: 'Roboto', regular: 0.4474, bold: 0.4534 },
  { name: 'Arial', regular: 0.4499, bold: 0.4812 },
  { name: 'Noto Sans', regular: 0.4745, bold: 0.505 },
]

/**
 * Paragraphs wrap differently in any two fonts. So on a visit's first page, if the font has missed
 * the first paint, as the head script notes, they keep the stand-in.
 */
const lateText =
  '[data-late-fonts] :is([data-layout=article] main,[data-part=prose],[data-part=faq]):not([data-fade-in],[data-fade-in] *)'

const percent = (share: number) => `${(share * 100).toFixed(1)}%`

function unicodeRange(points: Set<number>): string {
  const starts = [...points].filter((point) => !points.has(point - 1)).sort((a, b) => a - b)
  const ranges = starts.map((start) => {
    let end = start
    while (points.has(end + 1)) end++
    return `U+${start.toString(16)}${end > start ? `-${end.toString(16)}` : ''}`
  })
  return ranges.join()
}

/** The file that a browser takes for a weight: the nearest lighter one for text, heavier for bold. */
function matching(files: Font[], weight: number): Font | undefined {
  const distance = ({ weights: [min, max] }: Font) => {
    if (max < weight) return weight - max + (weight > 500 ? 2000 : 1000)
    if (min <= weight) return 0
    return min - weight + (weight <= 500 && min > 500 ? 2000 : 0)
  }
  return files.toSorted((a, b) => distance(a) - distance(b))[0]
}

/** Shown until the font comes, and scaled so that text takes the same room before and after. */
function standInFaces(role: Role, files: Font[]): string[] {
  const measured = files.filter(({ widths }) => widths.regular)
  return usedWeights[role].flatMap((weight) => {
    const file = matching(measured, weight)
    const kind = weight < 600 ? 'regular' : 'bold'
    const width = file?.widths[kind]
    if (!file || !width) return []
    return standIns.map((standIn) => {
      const { name } = standIn
      const scale = width / standIn[kind]
      const names = kind === 'bold' ? [`${name} Bold`] : [name, `${name} Regular`]
      return [
        `font-family:"${role} ${name}"`,
        `src:${names.map((it) => `local("${it}")`).join()}`,
        `font-weight:${weight}`,
        `size-adjust:${percent(scale)}`,
        `ascent-override:${percent(file.ascent / scale)}`,
        `descent-override:${percent(file.descent / scale)}`,
        'line-gap-override:0%',
      ].join(';')
    })
  })
}

function familyOf(role: Role, files: Font[], alphabet: Alphabet, wantsItalic: boolean) {
  const styled = files.filter(({ isItalic }) => isItalic === wantsItalic)
  const usual = styled.length > 0 ? styled : files
  const used = usedWeights[role].map((weight) => matching(usual, weight))
  const faces = alphabet.isLatin ? standInFaces(role, usual) : []
  const others = faces.length > 0 ? standIns.map(({ name }) => `"${role} ${name}"`) : []
  // Preloads compete with the stylesheet, so a weight that can be swapped in later waits its turn.
  const preloaded = alphabet.isLatin ? used.slice(0, 1) : used
  const preloads: string[] = []
  for (const cut of cutsOf(files)) {
    const [{ weights, isItalic }] = cut
    // A browser would smear a display font that claims no bold.
    const isBoldest = role === 'heading' && cut.some((file) => used.includes(file))
    for (const { file, points, isNeeded } of shareOut(cut, alphabet)) {
      const descriptors = [
        `font-family:"${role}"`,
        `src:url(${file.src})`,
        `font-weight:${[...new Set([weights[0], Math.max(weights[1], isBoldest ? 800 : 0)])].join(' ')}`,
        // Nothing says how wide a phone's font for another script is, so a late one would move text.
        `font-display:${alphabet.isLatin ? 'swap' : 'optional'}`,
        cut.length > 1 && `unicode-range:${unicodeRange(points)}`,
      ]
      const face = descriptors.filter(Boolean).join(';')
      if (isItalic) faces.push(`${face};font-style:italic`)
      // WebKit takes no italic face for upright text, even from a family that has no other.
      if (!isItalic || files.every((it) => it.isItalic)) faces.push(face)
      if (isNeeded && cut.some((it) => preloaded.includes(it))) preloads.push(file.src)
    }
  }
  return { faces, preloads, others, names: [`"${role}"`, ...others].join() }
}

/** The CSS and the preloads of a brand's fonts in one language. */
export function fontsIn({ language, messages }: Site, theme: Theme, content: Content) {
  const listed = content.theme?.fonts
  if (!listed) return { css: '', links: [] }
  const alphabet = alphabetOf(messages, language)
  // A font that lacks a letter is left out whole, or words would mix two typefaces.
  const usable = (role: Role, wantsItalic = false) => {
    const files = listed[role]
    return files && !findGap(files, alphabet) ? familyOf(role, files, alphabet, wantsItalic) : null
  }
  const body = usable('body')
  const heading = usable('heading', theme.preset === 'neon' && alphabet.isLatin)
  const display = heading ?? body
  const system = systemFonts(theme)
  const isUpright = !(heading && listed.heading?.some(({ isItalic }) => isItalic))
  const properties = [
    body && `--font-body:${body.names},${system.body}`,
    display && `--font-display:${display.names},${system.display}`,
    display && isUpright && '--heading-style:normal',
  ]
  const faces = [body, heading].flatMap((family) => family?.faces ?? [])
  const preloads = new Set([heading, body].flatMap((family) => family?.preloads ?? []))
  const steady = [
    body && `font-family:${[...body.others, system.body]}`,
    display && `--font-display:${[...display.others, system.display]}`,
  ]
  const rules = [
    `html:root{${properties.filter(Boolean).join(';')}}`,
    alphabet.isLatin ? `${lateText}{${steady.filter(Boolean).join(';')}}` : '',
  ]
  return {
    css: [...faces.map((face) => `@font-face{${face}}`), ...rules].join(''),
    links: [...preloads].map((href) => ({ rel: 'preload', as: 'font', href, crossorigin: '' })),
  }
}
