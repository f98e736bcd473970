import Headset from 'virtual:icon/headset'
import { t } from '#core/i18n.ts'
import type { Reward, RewardSource } from '#gateway/club.ts'
import { Await } from '#parts/await.tsx'
import { Hero } from '#parts/hero.tsx'
import { OutcomeNotice } from '#parts/money/outcome-notice.tsx'
import { NothingOffered, Offered } from '#parts/player/offered.tsx'
import { useFlag } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button } from '#ui/button.tsx'
import { classes } from '#ui/classes.ts'
import { SkeletonRows, State } from '#ui/state.tsx'
import * as styles from './club.module.css'
import { ClubRow } from './club-row.tsx'
import { rewards } from './rewards-store.ts'

function Row({ reward }: { reward: Reward }) {
  const { title, description, image, status, done, goal } = reward
  const progress = status === 'locked' && done !== undefined && goal ? { done, goal } : undefined
  return (
    <ClubRow {...{ image, title, progress, reward }}>
      <small>{description}</small>
    </ClubRow>
  )
}

function List({ source }: { source: RewardSource }) {
  return (
    <>
      {source === 'centre' ? (
        <Hero art="gift" title={t('club.rewardsTitle')} text={t('club.rewardsText')} />
      ) : (
        <Hero art="chest" title={t('club.missionsTitle')} text={t('club.rewardsText')} />
      )}
      <OutcomeNotice />
      <Await
        state={useResource(rewards(source))}
        skeleton={
          <SkeletonRows rows={3} height={88} className={classes(styles.cards, styles.waiting)} />
        }
      >
        {(all) =>
          all.length ? (
            <ul className={classes(styles.rows, styles.cards)}>
              {all.map((reward) => (
                <Row key={reward.id} reward={reward} />
              ))}
            </ul>
          ) : (
            <NothingOffered />
          )
        }
      </Await>
    </>
  )
}

export function Rewards({ source }: { source: RewardSource }) {
  if (useFlag(source === 'centre' ? 'REWCEN3' : 'MISSION')) {
    return (
      <Offered>
        <List source={source} />
      </Offered>
    )
  }
  return (
    <State icon={Headset} title={t('club.contactSupport')}>
      <Button data-overlay="support">{t('shell.support')}</Button>
    </State>
  )
}
