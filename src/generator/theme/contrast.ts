import { contrast } from './colour.ts'
import { type ColourToken, colourTokens, type Palette } from './tokens.ts'

interface ContrastPair {
  text: ColourToken
  background: ColourToken
  minimum: number
}

const surfaces = ['bg', 'surface', 'raised'] as const
const tiles = colourTokens.filter((token) => token.startsWith('tile-'))

const on = (text: ColourToken, backgrounds: readonly ColourToken[], minimum = 4.5) =>
  backgrounds.map((background) => ({ text, background, minimum }))

/** What a stylesheet may draw on what, with the WCAG 2 AA ratio that each pair must reach. */
export const contrastPairs: readonly ContrastPair[] = [
  ...on('text', [...surfaces, 'primary-soft', 'success-soft', 'warning-soft', 'danger-soft']),
  ...on('text-muted', [...surfaces, 'primary-soft']),
  ...on('primary-text', [...surfaces, 'primary-soft']),
  ...on('accent-text', [...surfaces, 'primary-soft']),
  ...on('success', [...surfaces, 'success-soft']),
  ...on('warning', [...surfaces, 'warning-soft']),
  ...on('danger', [...surfaces, 'danger-soft']),
  ...on('on-primary', ['primary', 'primary-2']),
  ...on('on-accent', ['accent']),
  ...on('on-header', ['header']),
  ...on('on-danger', ['danger']),
  ...on('on-art', ['art', ...tiles]),
  ...on('border-strong', surfaces, 3),
]

/** The pairs that fall short. Only token overrides can cause one. */
export function contrastFailures(colours: Palette): (ContrastPair & { ratio: number })[] {
  return contrastPairs
    .map((pair) => ({ ...pair, ratio: contrast(colours[pair.text], colours[pair.background]) }))
    .filter(({ ratio, minimum }) => ratio < minimum)
}
