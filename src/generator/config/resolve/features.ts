import type { BrandFile } from '#contract/brand-file.generated.ts'
import { type Features, flags } from '#contract/flags.ts'

export function resolveFeatures(config: BrandFile): Features {
  const defaults = Object.entries(flags).map(([name, flag]) => [name, flag.default])
  return { ...(Object.fromEntries(defaults) as Features), ...config.features }
}
