import type { Brand } from '#contract/brand.ts'
import { locales } from '#contract/locales.ts'
import type { MessageKey } from '#contract/messages.ts'
import { type RouteName, routePath } from '#contract/routes.ts'
import { messagesFor } from '#generator/build/messages.ts'
import type { Palette } from '#generator/theme/tokens.ts'

interface ManifestIcon {
  src: string
  sizes: string
  purpose: 'any' | 'maskable'
}

/** Every brand has these routes. None leads to a deposit or an offer: a player on a break sees them too. */
const shortcuts: [RouteName, MessageKey][] = [
  ['hall', 'shell.games'],
  ['search', 'finder.search'],
  ['member', 'shell.account'],
]

/** What a phone reads to put the site on its home screen. */
export function webManifest(brand: Brand, colours: Palette, pictures: ManifestIcon[]): string {
  const { name, defaultLanguage: language } = brand.public
  const messages = messagesFor(brand, language)
  const icons = pictures.map((icon) => ({ ...icon, type: 'image/png' }))
  return JSON.stringify({
    id: '/m/',
    name,
    short_name: name,
    description: messages['shell.description']?.replace(/\{\{\s*name\b[^{}]*\}\}/g, () => name),
    lang: language,
    dir: locales[language].dir,
    start_url: '/m/',
    scope: '/m/',
    display: 'standalone',
    theme_color: colours.header,
    background_color: colours.bg,
    icons,
    shortcuts: shortcuts.map(([route, key]) => ({
      name: messages[key],
      url: routePath(route, language, language),
      icons: icons.slice(0, 1),
    })),
  })
}
