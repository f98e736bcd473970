import Gift from 'virtual:icon/gift'
import type { Promotion } from '#contract/feed.ts'
import type { Period } from '#contract/lobby.ts'
import { summaryOf } from '#contract/plain-text.ts'
import { formatDate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { StoryCard, StoryCards } from '#parts/content/story-card.tsx'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { OnBreak } from '#parts/player/stopped.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'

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

export function PromotionCards({ promotions }: { promotions: Promotion[] }) {
  if (!promotions.length) return <NoPromotions />
  return (
    <StoryCards>
      {promotions.map((promotion, index) => (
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
        />
      ))}
    </StoryCards>
  )
}
