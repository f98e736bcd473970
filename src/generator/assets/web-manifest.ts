import type { PublicBrand } from '#contract/brand.ts'
import { locales } from '#contract/locales.ts'
import type { Palette } from '#generator/theme/tokens.ts'

interface ManifestIcon {
  src: string
  sizes: string
  purpose: 'any' | 'maskable'
}

/** What a phone reads to put the site on its home screen. */
export function webManifest(brand: PublicBrand, colours: Palette, icons: ManifestIcon[]): string {
  return JSON.stringify({
    id: '/m/',
    name: brand.name,
    short_name: brand.name,
    lang: brand.defaultLanguage,
    dir: locales[brand.defaultLanguage].dir,
    start_url: '/m/',
    scope: '/m/',
    display: 'standalone',
    theme_color: colours.header,
    background_color: colours.bg,
    icons: icons.map((icon) => ({ ...icon, type: 'image/png' })),
  })
}
