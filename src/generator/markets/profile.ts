import type { BrandFile } from '#contract/brand-file.generated.ts'
import type { Flag } from '#contract/flags.ts'

/** One requirement of a market. A brand's own `rules` have the same settings, less the last five. */
export type Rule = NonNullable<BrandFile['rules']> & {
  minimumAge?: number
  requiredFeatures?: Flag[]
  domains?: string[]
  requireCpf?: boolean
  allowCockfight?: boolean
}

export type SourcedRule = Rule & {
  summary: string
  source?: string
  grade: 'primary' | 'secondary' | 'own'
}

export interface Market {
  id: string
  name: string
  /** Defaults for its brands. Each is absent where the market has several. */
  currency?: string
  timeZone?: string
  dialingCode?: string
  rules: SourcedRule[]
}

/** Names a rule and its source, to end a fault with. */
export function cite({ id, name }: Market, { summary, source, grade }: SourcedRule): string {
  const origin = grade === 'own' ? 'the profile’s own rule' : `${grade} source: ${source}`
  return `Rule of market "${id}" (${name}): "${summary}" (${origin}).`
}
