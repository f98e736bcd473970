import type { PromotionCategory } from '#contract/feed.ts'
import type { Paged } from '#contract/lobby.ts'
import { $query } from '#core/address.ts'
import type { PagedResource } from '#core/paged-resource.ts'
import { pagesIn } from '#parts/load-more.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { type Ask, readFeed } from './feed.ts'
import { type ItemOf, useAllowed } from './use-feed.ts'

type Listed = 'notices' | 'promotions'

export interface FeedList<Part extends Listed> extends Paged<ItemOf<Part>> {
  categories?: PromotionCategory[]
}

/** It fills one, two, three or four columns. */
const PAGE_SIZE = 24

export async function readFeedList<Part extends Listed>(
  part: Part,
  page: number,
  filter?: Pick<Ask, 'category' | 'group'>,
): Promise<FeedList<Part>> {
  const answer = await readFeed({ part, ...filter, page, pageSize: PAGE_SIZE, summaries: true })
  const { pages = page, categories } = answer.paging ?? {}
  return { items: answer[part], page, pages, categories }
}

/** The pages that the address asks for, with only what may be shown; until then, those built in. */
export function useFeedList<Part extends Listed>(
  part: Part,
  list: PagedResource<FeedList<Part>>,
  built?: ItemOf<Part>[],
) {
  const pages = pagesIn(useAtom($query))
  const { data, ...rest } = useResource(list, { pages })
  const items = useAllowed(part, data?.items ?? built)
  // The platform's count would include what the site hides.
  const shown = items && { page: 1, pages: 1, ...data, items, total: undefined }
  return { state: { ...rest, data: shown }, pages }
}
