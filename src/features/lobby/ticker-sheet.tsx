import Megaphone from 'virtual:icon/megaphone'
import { shownOnHome } from '#contract/feed.ts'
import { formatDate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import { Dateline } from '#parts/content/article.tsx'
import { SlidesSheet } from '#parts/content/slides-sheet.tsx'
import { useFeed } from '#parts/content/use-feed.ts'
import { ButtonLink } from '#ui/button.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import * as styles from './ticker-sheet.module.css'

export function TickerSheet() {
  const state = useFeed('notices', { pageSize: shownOnHome.notices * 2 })
  const title = t('notices.title')
  if (!state.data?.length) {
    return (
      <Sheet title={title} position="center">
        <Await state={state} skeleton={<SkeletonRows rows={4} />}>
          {() => <State icon={Megaphone} title={t('notices.none')} />}
        </Await>
      </Sheet>
    )
  }
  const slides = state.data.slice(0, shownOnHome.notices).map((notice) => ({
    ...notice,
    lead: notice.starts && <Dateline>{formatDate(notice.starts)}</Dateline>,
    action: (
      <div className={styles.actions}>
        <ButtonLink variant="secondary" href={href('notice', { id: notice.id })}>
          {t('help.readMore')}
        </ButtonLink>
        <ButtonLink variant="secondary" href={href('notices')}>
          {t('common.viewAll')}
        </ButtonLink>
      </div>
    ),
  }))
  return <SlidesSheet title={title} slides={slides} />
}
