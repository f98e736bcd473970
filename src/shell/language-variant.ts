import type { Language } from '#contract/locales.ts'

/** Of a brand's variants of one language, the one for a browser's tag. */
export function variantFor(tag: string, variants: Language[]): Language | undefined {
  const isTraditional = /^zh-(Hant|TW|HK|MO)/.test(tag)
  const wanted = tag.startsWith('zh') ? (isTraditional ? 'zh-TW' : 'zh-CN') : tag
  return (
    variants.find((own) => own === wanted) ??
    variants.find((own) => !own.includes('-')) ??
    variants[0]
  )
}
