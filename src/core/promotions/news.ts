import { gateway } from '#core/connection.ts'
import { listNews } from '#core/gateway/articles.ts'
import { resource } from '#core/resource.ts'

export const news = resource(() => listNews(gateway()), { freshFor: 600_000 })
