import type { Brand } from '#contract/brand.ts'

/** What the sandbox knows of a brand: enough to dress its content and count its money. */
export interface Merchant {
  name: string
  primary: string
  accent?: string
  currency: string
}

/** By merchant code. */
export function merchantsOf(brands: Brand[]): Record<string, Merchant> {
  return Object.fromEntries(
    brands.map(({ public: { merchantCode, name, currency }, theme: { primary, accent } }) => [
      merchantCode,
      { name, primary, ...(accent && { accent }), currency },
    ]),
  )
}

/** Any code works, so one that no brand describes gets plain settings. */
export function plainMerchant(code: string): Merchant {
  return { name: code, primary: '#6d4aff', currency: 'USD' }
}
