import ChevronDown from 'virtual:icon/chevron-down'
import Crown from 'virtual:icon/crown'
import { useRef } from 'react'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import type { Tier } from '#gateway/club.ts'
import type { Rank } from '#gateway/rank.ts'
import { Await } from '#parts/await.tsx'
import { Banners } from '#parts/content/banners.tsx'
import { OutcomeNotice } from '#parts/money/outcome-notice.tsx'
import { rank } from '#parts/player/account.ts'
import { Offered } from '#parts/player/offered.tsx'
import { useSupports } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { classes } from '#ui/classes.ts'
import { Card } from '#ui/list.tsx'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import * as styles from './club.module.css'
import { ClubRow } from './club-row.tsx'
import { tiers } from './rewards-store.ts'

/** Where the platform names no tiers, the progress takes the name's place. */
function StandingRow({ name, image, next, isTop, progress }: Rank) {
  const percent = Math.floor((progress ?? 0) * 100)
  const unnamed = progress === undefined ? undefined : t('member.toNextTier', { percent })
  const ahead = isTop ? t('club.topTier') : next ? t('club.nextTier', { name: next }) : unnamed
  const title = name ?? ahead
  if (!title) return null
  return (
    <ClubRow
      as="div"
      image={image}
      title={title}
      progress={progress === undefined ? undefined : { done: progress }}
    >
      {name && <small>{ahead}</small>}
    </ClubRow>
  )
}

function Standing() {
  return (
    <div data-for="player">
      <Await state={useResource(rank())} skeleton={<SkeletonRows rows={1} height={88} />}>
        {(standing) => <StandingRow {...standing} />}
      </Await>
    </div>
  )
}

function TierRow({ tier: { name, image, turnover, benefits, reward } }: { tier: Tier }) {
  return (
    <ClubRow image={image} title={name} reward={reward}>
      {turnover > 0 && <small>{t('club.staked', { amount: formatMoney(turnover) })}</small>}
      {benefits.map((benefit) => (
        <small key={benefit}>{benefit}</small>
      ))}
    </ClubRow>
  )
}

function Club() {
  const allTiers = useResource(tiers())
  const hasTiers = useSupports('vipTiers')
  const hasRank = useSupports('rankProgress')
  const detail = useRef<HTMLDivElement>(null)
  return (
    <>
      <div className={styles.pair}>
        <Banners group="m_vip" />
        <div className={styles.intro}>
          {hasRank && <Standing />}
          <Card>
            <h2>{t('club.vipTitle')}</h2>
            <p className={styles.muted}>{t('club.vipText')}</p>
            <ButtonLink data-for="guest" href={href('login', { next: href('vip') })}>
              {t('shell.logIn')}
            </ButtonLink>
            <Button variant="secondary" onClick={() => detail.current?.focus()}>
              {t('club.viewDetail')}
              <ChevronDown size={18} />
            </Button>
          </Card>
        </div>
      </div>
      <OutcomeNotice />
      {hasTiers && (
        <Section title={t('club.benefits')} icon={Crown}>
          <Await
            state={allTiers}
            skeleton={
              <SkeletonRows height={88} className={classes(styles.cards, styles.waiting)} />
            }
          >
            {(all) => (
              <ul className={classes(styles.rows, styles.cards)}>
                {all.map((tier) => (
                  <TierRow key={tier.level} tier={tier} />
                ))}
              </ul>
            )}
          </Await>
        </Section>
      )}
      <div className={styles.banners}>
        <Banners group="m_vip_levels" />
        <Banners group="m_event" />
        <div ref={detail} id="vip-detail" tabIndex={-1}>
          <Banners group="m_event_detail" />
        </div>
      </div>
    </>
  )
}

export function Vip() {
  return (
    <Offered>
      <Club />
    </Offered>
  )
}
