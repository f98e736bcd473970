import type { Theme } from '#contract/brand.ts'
import { type BrandFile, defaults } from '#contract/brand-file.generated.ts'
import { present, sorted } from './defaults.ts'

export function resolveTheme({ theme = {} }: BrandFile): Theme {
  return sorted({
    ...defaults.theme,
    ...theme,
    primary: present(theme.primary),
    tokens: { dark: sorted({ ...theme.tokens?.dark }), light: sorted({ ...theme.tokens?.light }) },
  })
}
