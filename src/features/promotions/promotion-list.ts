import { pagedResource } from '#core/paged-resource.ts'
import { type FeedList, readFeedList } from '#parts/content/feed-list.ts'

export const promotionList = pagedResource<
  FeedList<'promotions'>,
  { category?: string; group?: string }
>((filter, page) => readFeedList('promotions', page, filter), { session: 'optional' })
