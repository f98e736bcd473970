import type { PublicBrand } from '#contract/brand.ts'
import type { BrandFile } from '#contract/brand-file.generated.ts'
import { present } from './defaults.ts'

export function resolveLanguages(
  config: BrandFile,
): Pick<PublicBrand, 'languages' | 'defaultLanguage'> {
  const languages = present(config.languages)
  return { languages, defaultLanguage: config.defaultLanguage ?? present(languages[0]) }
}
