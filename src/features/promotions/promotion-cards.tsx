import Gift from 'virtual:icon/gift'
import type { Period } from '#contract/lobby.ts'
import { summaryOf } from '#contract/plain-text.ts'
import { formatDate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import type { useFeedList } from '#parts/content/feed-list.ts'
import { StoryCard, StoryCards, StorySkeleton } from '#parts/content/story-card.tsx'
import { LoadMore } from '#parts/load-more.tsx'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { OnBreak } from '#parts/player/stopped.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { WindowedList } from '#parts/windowed-list.tsx'
import { ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'

/** A row on the widest screen, and more than a phone shows. */
const FIRST_COVERS = 4

export function periodOf({ starts, ends, undated }: Period): string | undefined {
  if (!ends) return undated ? undefined : t('promotions.longTerm')
  const date = formatDate(ends)
  return starts ? `${formatDate(starts)} – ${date}` : t('promotions.until', { date })
}

export function NoPromotions() {
  if (useAtom($breakStatus) === 'break') return <OnBreak title={t('promotions.excluded')} />
  return (
    <State icon={Gift} title={t('promotions.none')}>
      <ButtonLink variant="secondary" href={href('home')}>
        {t('shell.home')}
      </ButtonLink>
    </State>
  )
}

export function PromotionCards({ state, pages }: ReturnType<typeof useFeedList<'promotions'>>) {
  return (
    <div>
      <Await state={state} skeleton={<StorySkeleton />}>
        {({ items, page, pages }) =>
          items.length || page < pages ? (
            <WindowedList items={items} as={StoryCards} onNear={state.onNear}>
              {(promotion, index) => (
                <StoryCard
                  key={promotion.id}
                  href={href('promotion', { id: promotion.id })}
                  title={promotion.title}
                  cover={promotion.cover}
                  text={summaryOf(promotion)}
                  date={periodOf(promotion)}
                  action={t('promotions.view')}
                  until={promotion.ends}
                  eager={index === 0}
                  far={index >= FIRST_COVERS}
                />
              )}
            </WindowedList>
          ) : (
            <NoPromotions />
          )
        }
      </Await>
      <LoadMore state={state} pages={pages} />
    </div>
  )
}
