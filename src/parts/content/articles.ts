import { gateway } from '#core/connection.ts'
import { loaded, resource } from '#core/resource.ts'
import { type HelpArticle, listHelp } from '#gateway/articles.ts'

const options = { freshFor: 600_000 }

/** Every article, with only a summary where the platform can leave the content out. */
export const helpArticles = resource(() => listHelp(gateway(), { summary: true }), options)

/** One article by its tag, or else by its place in the list. `null` when there is none. */
export const helpArticle = resource(async ({ i = '', tag }: { i?: string; tag?: string }) => {
  const index = /^\d{1,9}$/.test(i) ? Number(i) : undefined
  if (!tag && index === undefined) return null
  const isWanted = (it: HelpArticle) => (tag ? it.tag === tag.toLowerCase() : it.index === index)
  const all = helpArticles()
  if (all.$state.get().data?.some(({ content }) => content)) {
    const listed = (await loaded(all)).find(isWanted)
    if (!listed || listed.content) return listed ?? null
  }
  const answer = await listHelp(gateway(), tag ? { tag } : { index })
  // The platform ignored the question, so this answer serves the list and the other articles too.
  if (answer.length > 1 && !answer.every(isWanted)) all.set(answer)
  return answer.find(isWanted) ?? null
}, options)
