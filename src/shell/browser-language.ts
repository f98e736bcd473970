import type { Language } from '#contract/locales.ts'

/** Android still calls Filipino `tl`. */
const baseOf = (tag: string) => tag.replace(/-.*/, '').replace(/^tl$/, 'fil')

/** The first of the browser's tags whose language the brand has, and the brand's variants of it. */
export function firstSpoken(preferred: readonly string[], languages: Language[]) {
  const variantsOf = (tag = '') => languages.filter((own) => baseOf(own) === baseOf(tag))
  const tag = preferred.find((each) => variantsOf(each)[0])
  return { tag, variants: variantsOf(tag) }
}
