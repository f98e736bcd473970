import type { PublicBrand } from '#contract/brand.ts'
import type { BrandFile } from '#contract/brand-file.generated.ts'
import { present, sorted } from './defaults.ts'

export function resolveLicence({ licence }: BrandFile): Pick<PublicBrand, 'licence'> {
  if (!licence) return {}
  const required = { holder: present(licence.holder), number: present(licence.number) }
  return { licence: sorted({ ...licence, ...required }) }
}
