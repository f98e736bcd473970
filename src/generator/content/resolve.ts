import type { Brand, PaymentKind } from '#contract/brand.ts'
import { defaults } from '#contract/brand-file.generated.ts'
import type { MarketRules } from '#contract/market.ts'
import type { Draft } from '#generator/config/draft.ts'
import { isDemo } from '#generator/config/resolve/gateway.ts'
import { resolveSignUp } from '#generator/markets/resolve.ts'
import { filesNamed } from './files.ts'
import { mapValues, ownLanguages } from './values.ts'

const demoPayments: PaymentKind[] = ['bank', 'debit', 'ewallet', 'qr']

/** A live site must not claim a way to pay that its operator never named. */
export const defaultPayments = (config: Draft['config'], { barredPayments }: MarketRules) =>
  isDemo(config) ? demoPayments.filter((kind) => !barredPayments.includes(kind)) : []

export function resolveContent(draft: Draft, rules: MarketRules): Brand['content'] {
  const { config } = draft
  const { barredCategories } = rules
  // Left out and not refused, since a base may give its art to brands in several markets.
  const art = Object.entries(config.art?.categories ?? {}).filter(
    ([name]) => !barredCategories.some((barred) => barred === name),
  )
  const signUp = resolveSignUp(draft)
  const written = {
    payments: defaultPayments(config, rules),
    ...config,
    ...(config.art && { art: { ...config.art, categories: Object.fromEntries(art) } }),
    ...(signUp && { signUp }),
    ...(config.tracking?.enabled === false && { tracking: undefined }),
    home: { sections: config.home?.sections ?? [...defaults.home.sections] },
  }
  return mapValues(written, (value) => {
    if (value.kind === 'text' && typeof value.value !== 'string') {
      return Object.fromEntries(ownLanguages(value.value, config.languages ?? []))
    }
    const files = filesNamed(draft, value).filter(({ isUntranslated }) => !isUntranslated)
    if (!files[0]?.language) return files[0]?.file ?? value.value
    return Object.fromEntries(files.map(({ language, file }) => [language, file]))
  }) as Brand['content']
}
