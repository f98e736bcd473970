import { findLanguage } from '#contract/locales.ts'
import { excerptOf } from '#contract/plain-text.ts'
import { routes } from '#contract/routes.ts'
import { sandboxHelp, sandboxPosts } from '#sandbox/content/articles.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { Refusal } from '#sandbox/refusal.ts'

const HEADLINES = 3

export const articleHandlers: Handlers = {
  helpCentre({ state, merchant, language, query: { lang, summary, tag, index } }) {
    const all = sandboxHelp(state.merchant(merchant), findLanguage(lang) ?? language)
    if (tag || index !== undefined) {
      const place = tag ? all.findIndex((it) => it.tag === tag.toLowerCase()) : Number(index)
      return all[place] ? [{ ...all[place], index: place }] : []
    }
    return summary ? all.map(({ content, ...it }) => ({ ...it, summary: excerptOf(content) })) : all
  },

  lobbyNews: ({ state, merchant, language }) =>
    sandboxPosts(state.merchant(merchant), language)
      .slice(0, HEADLINES)
      .map(({ content, ...story }) => ({
        ...story,
        linkage: `/m/${routes.post.path}?id=${story.id}`,
      })),

  blogPosts({ state, merchant, language, query: { pageNo, pageSize } }) {
    const posts = sandboxPosts(state.merchant(merchant), language)
    const page = posts.slice((pageNo - 1) * pageSize, pageNo * pageSize)
    return {
      list: page.map(({ content, ...story }) => story),
      totalPages: Math.ceil(posts.length / pageSize),
      totalCount: posts.length,
    }
  },

  blogPost({ state, merchant, language, query }) {
    const post = sandboxPosts(state.merchant(merchant), language).find(({ id }) => id === query.id)
    if (!post) throw new Refusal('post.unknown', 'There is no such post.', { status: 404 })
    return post
  },
}
