import type { Paged } from '#contract/lobby.ts'
import { gateway } from '#core/connection.ts'
import { brand } from '#core/page.ts'
import { pagedResource } from '#core/paged-resource.ts'
import { resource } from '#core/resource.ts'
import { getPost, listPosts, type Story } from '#gateway/articles.ts'

const options = { freshFor: 600_000 }

export const posts = pagedResource<Paged<Story>>(
  (_, page) => listPosts(gateway(), page, brand().pageSizes.list),
  options,
)

export const post = resource(async (id: string) => (id ? getPost(gateway(), id) : null), options)
