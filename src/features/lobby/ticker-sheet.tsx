import Megaphone from 'virtual:icon/megaphone'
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

export function TickerSheet() {
  const state = useFeed(({ notices }) => notices, undefined)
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
  const slides = state.data.map((notice) => ({
    ...notice,
    lead: notice.starts && <Dateline>{formatDate(notice.starts)}</Dateline>,
    action: (
      <ButtonLink variant="secondary" href={href('notice', { id: notice.id })}>
        {t('help.readMore')}
      </ButtonLink>
    ),
  }))
  return <SlidesSheet title={title} slides={slides} />
}
