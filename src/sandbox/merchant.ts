import type { Brand, PublicBrand } from '#contract/brand.ts'
import { type Language, regionalTag } from '#contract/locales.ts'
import { type MarketRules, openRules } from '#contract/market.ts'
import { minorDigits, type NumberStyle, numberFormatOf, numberStyleOf } from '#contract/money.ts'

/** What the sandbox knows of a brand: enough to dress its content, count its money and apply its rules. */
export interface Merchant
  extends Partial<Pick<PublicBrand, 'features' | 'minimumAge' | 'rules' | 'timeZone' | 'vendors'>> {
  name: string
  primary: string
  accent?: string
  currency: string
  regions?: Brand['regions']
  /** Whether each of the brand's sign-up fields that takes a CPF is required, by name. */
  cpfFields?: Record<string, boolean>
  /** How many times a big operator's content it has. The demo's when absent. */
  scale?: number
}

/** By merchant code. */
export function merchantsOf(brands: Brand[]): Record<string, Merchant> {
  return Object.fromEntries(
    brands.map(({ public: settings, theme: { primary, accent }, regions, content }) => {
      const { merchantCode, name, currency, features, minimumAge, rules, vendors } = settings
      const cpfFields = Object.entries(content.signUp?.fields ?? {})
        .filter(([, { type }]) => type === 'cpf')
        .map(([name, { required }]) => [name, !!required])
      return [
        merchantCode,
        {
          name,
          primary,
          ...(accent && { accent }),
          currency,
          regions,
          features,
          minimumAge,
          rules,
          timeZone: settings.timeZone,
          vendors,
          ...(cpfFields.length > 0 && { cpfFields: Object.fromEntries(cpfFields) }),
        },
      ]
    }),
  )
}

/** Any code works, so one that no brand describes gets plain settings. */
export function plainMerchant(code: string): Merchant {
  return { name: code, primary: '#6d4aff', currency: 'USD' }
}

export function rulesOf({ rules }: Merchant): MarketRules {
  return { ...openRules, ...rules }
}

const styles = new Map<string, NumberStyle>()

/** How the merchant's own site writes numbers in a language. */
export function numbersOf({ currency, regions }: Merchant, language: Language): NumberStyle {
  const locale = regionalTag(language, regions?.[language])
  const style = styles.get(locale + currency) ?? numberStyleOf(locale, currency)
  styles.set(locale + currency, style)
  return style
}

/** Minor units as that site writes them, or with fewer `decimals`. */
export function moneyText(
  merchant: Merchant,
  language: Language,
  minor: number,
  decimals = minorDigits(merchant.currency),
): string {
  const { marks, money } = numbersOf(merchant, language)
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals }
  const figure = numberFormatOf(marks, digits).format(minor / 10 ** minorDigits(merchant.currency))
  // In Arabic a left-to-right mark keeps the sign of "US$" with its letters.
  return money.plain.replace('#', figure).replace(/^\u200f.*\p{Sc}/u, '$&\u200e')
}
