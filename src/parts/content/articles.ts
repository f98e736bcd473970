import { gateway } from '#core/connection.ts'
import { resource } from '#core/resource.ts'
import { type HelpArticle, listHelp } from '#gateway/articles.ts'

export const helpArticles = resource(() => listHelp(gateway()), { freshFor: 600_000 })

/** By tag, or else by its place in the list, from 0. */
export function findArticle(
  articles: HelpArticle[],
  { i = '', tag }: { i?: string; tag?: string },
) {
  if (tag) return articles.find((article) => article.tag === tag.toLowerCase())
  return /^\d+$/.test(i) ? articles[Number(i)] : undefined
}
