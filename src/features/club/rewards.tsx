import { Gift, Headset } from 'lucide-react'
import { rewards } from '#core/club/rewards.ts'
import { formatMoney } from '#core/format.ts'
import type { Reward, RewardSource } from '#core/gateway/club.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import { Hero } from '#parts/hero.tsx'
import { OutcomeNotice } from '#parts/outcome-notice.tsx'
import { Picture } from '#parts/picture.tsx'
import { useFlag } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import { ClaimButton } from './claim-button.tsx'
import styles from './club.module.css'

export function NothingOffered() {
  return (
    <State icon={Gift} title={t('club.nothing')}>
      <ButtonLink variant="secondary" href={href('member')}>
        {t('shell.account')}
      </ButtonLink>
    </State>
  )
}

function Row({ reward }: { reward: Reward }) {
  const { title, description, image, amount, status, done, goal } = reward
  return (
    <li className={styles.row}>
      <Picture src={image} width={56} height={56} />
      <div className={styles.words}>
        <strong>{title}</strong>
        <small>{description}</small>
        {status === 'locked' && goal > 0 && (
          <span className={styles.steps}>
            <progress value={done} max={goal} aria-label={title} />
            <bdi>{`${done}/${goal}`}</bdi>
          </span>
        )}
      </div>
      <div className={styles.end}>
        <bdi className={styles.amount}>{formatMoney(amount)}</bdi>
        <ClaimButton reward={reward} />
      </div>
    </li>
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
      <Await state={useResource(rewards(source))} skeleton={<SkeletonRows rows={3} height={88} />}>
        {(all) =>
          all.length ? (
            <ul className={styles.rows}>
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
  if (useFlag(source === 'centre' ? 'REWCEN3' : 'MISSION')) return <List source={source} />
  return (
    <State icon={Headset} title={t('club.contactSupport')}>
      <Button data-overlay="support">{t('shell.support')}</Button>
    </State>
  )
}
