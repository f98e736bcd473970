import type { Theme } from '#contract/brand.ts'
import { type BrandFile, defaults } from '#contract/brand-file.generated.ts'
import { type Features, flags } from '#contract/flags.ts'

/** A value that the checks have already made sure of. */
export function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Error('A brand was resolved before it passed its checks.')
  return value
}

/** With its keys in order, so that the order they were written in never changes the output. */
export function sorted<Table extends object>(table: Table): Table {
  return Object.fromEntries(Object.entries(table).sort(([a], [b]) => (a < b ? -1 : 1))) as Table
}

export function resolveFeatures(config: BrandFile): Features {
  const defaults = Object.entries(flags).map(([name, flag]) => [name, flag.default])
  return { ...(Object.fromEntries(defaults) as Features), ...config.features }
}

export function resolveTheme({ theme = {} }: BrandFile): Theme {
  // Its files are part of the brand's content.
  const { css, fonts, ...settings } = theme
  return sorted({
    ...defaults.theme,
    ...settings,
    primary: present(theme.primary),
    tokens: { dark: sorted({ ...theme.tokens?.dark }), light: sorted({ ...theme.tokens?.light }) },
  })
}
