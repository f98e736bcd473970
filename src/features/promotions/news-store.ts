import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { listNews } from '#gateway/articles.ts'

export const news = resource(() => listNews(gateway()), { freshFor: 600_000 })
