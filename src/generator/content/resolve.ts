import type { Brand, PaymentKind } from '#contract/brand.ts'
import { defaults } from '#contract/brand-file.generated.ts'
import type { MarketRules } from '#contract/market.ts'
import type { Draft } from '#generator/config/draft.ts'
import { isDemo } from '#generator/config/resolve/gateway.ts'
import { filesNamed } from './files.ts'
import { mapValues } from './values.ts'

const demoPayments: PaymentKind[] = ['bank', 'debit', 'ewallet', 'qr']

export function resolveContent(draft: Draft, { barredPayments }: MarketRules): Brand['content'] {
  const { config } = draft
  const written = {
    // A live site must not claim a way to pay that its operator never named.
    payments: isDemo(config) ? demoPayments.filter((kind) => !barredPayments.includes(kind)) : [],
    ...config,
    home: { sections: config.home?.sections ?? [...defaults.home.sections] },
  }
  return mapValues(written, (value) => {
    const files = filesNamed(draft, value).filter(({ isUntranslated }) => !isUntranslated)
    if (!files[0]?.language) return files[0]?.file ?? value.value
    return Object.fromEntries(files.map(({ language, file }) => [language, file]))
  }) as Brand['content']
}
