import type { Schema } from '#contract/gateway.ts'
import type { Paged } from '#contract/lobby.ts'
import type { Gateway } from './client.ts'
import {
  address,
  count,
  decodeBody,
  type Fields,
  fields,
  list,
  required,
  text,
  time,
} from './decode.ts'
import { codeOf, isBadRequest } from './error.ts'
import { pageOf } from './paging.ts'

export interface HelpArticle {
  /** Its place in the whole list, from 0. */
  index: number
  title: string
  /** Unsanitised HTML. */
  content: string
  /** Stands for the content in a list that leaves that out. */
  excerpt?: string
  /** In lower case. */
  tag?: string
}

/** A headline or a blog post. */
export interface Story {
  id: string
  title: string
  summary?: string
  image: string
  published?: number
}

function decodeStory(story: Fields<Schema<'Story'>>, { timeZone }: Gateway): Story {
  return {
    id: required(text(story.id)),
    title: required(text(story.title)),
    summary: text(story.summary),
    image: address(story.imageUrl) ?? '',
    published: time(story.publishDate, timeZone),
  }
}

/** A platform may ignore `query`, and give every article whole. One that refuses it is asked for that. */
export async function listHelp(
  gateway: Gateway,
  query?: { summary?: boolean; tag?: string; index?: number },
): Promise<HelpArticle[]> {
  try {
    const articles = await gateway.call('helpCentre', 'GET /wps/helpCenter', {
      query: { lang: gateway.language, device: 'MOBILE', ...query },
      large: true,
    })
    const isOne = Array.isArray(articles) && articles.length === 1 && !!query && !query.summary
    return list(articles, (wire, place) => {
      const article = fields(wire)
      return {
        // In a longer answer, `index` may be a field of the platform's own, such as a sort order.
        index: (isOne ? count(article.index) : undefined) ?? place,
        title: required(text(article.title)),
        tag: text(article.tag)?.toLowerCase(),
        ...decodeBody(article),
      }
    })
  } catch (error) {
    if (query && isBadRequest(error)) return listHelp(gateway)
    throw error
  }
}

export async function listNews(gateway: Gateway): Promise<(Story & { link?: string })[]> {
  return list(await gateway.call('lobbyNews', 'GET /wps/relay/GLS2_lobbyNews', {}), (wire) => ({
    ...decodeStory(fields(wire), gateway),
    link: text(fields(wire).linkage),
  }))
}

export async function listPosts(
  gateway: Gateway,
  page: number,
  pageSize: number,
): Promise<Paged<Story>> {
  const value = fields(
    await gateway.call('blogPosts', 'GET /wps/blog/posts', { query: { pageNo: page, pageSize } }),
  )
  const items = list(value.list, (wire) => decodeStory(fields(wire), gateway))
  return pageOf(value, items, { page, pageSize })
}

/** `null` when there is no such post. */
export async function getPost(
  gateway: Gateway,
  id: string,
): Promise<(Story & { content: string }) | null> {
  try {
    const post = fields(await gateway.call('blogPost', 'GET /wps/blog/post', { query: { id } }))
    return { ...decodeStory(post, gateway), content: text(post.content) ?? '' }
  } catch (error) {
    if (codeOf(error) === 'post.unknown') return null
    throw error
  }
}
