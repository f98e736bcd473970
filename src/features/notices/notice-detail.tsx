import { useEffect } from 'react'
import { $query } from '#core/address.ts'
import { formatDate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import { Article, ArticleSkeleton, Missing } from '#parts/content/article.tsx'
import { useFeedItem } from '#parts/content/use-feed.ts'
import { useAtom } from '#parts/use-atom.ts'
import { markRead } from './read.ts'

export function NoticeDetail() {
  const { id } = useAtom($query)
  const state = useFeedItem('notices', id)
  useEffect(() => {
    if (state.data) markRead(state.data)
  }, [state.data])
  return (
    <Await state={state} skeleton={<ArticleSkeleton />}>
      {(notice) =>
        notice ? (
          <Article
            title={notice.title}
            date={notice.starts ? formatDate(notice.starts) : undefined}
            html={notice.content}
          />
        ) : (
          <Missing title={t('notices.missing')} list={href('notices')} />
        )
      }
    </Await>
  )
}
