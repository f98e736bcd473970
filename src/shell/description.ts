import { type Route, routes } from '#contract/routes.ts'
import { t } from '#core/i18n.ts'
import { brand, page } from '#core/page.ts'

/** What a search result or a shared link says under the page's title. */
export function description(title = ''): string {
  const { name } = brand()
  const { route } = page()
  const { category, screen }: Route = routes[route]
  if (category && screen !== 'draws') return t('seo.games', { title, name })
  if (route === 'promotions') return t('seo.promotions', { name })
  if (route === 'saferPlay') return t('seo.safer', { name })
  const general = t('shell.description', { name })
  return title ? `${title} · ${general}` : general
}
