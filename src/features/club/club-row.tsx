import type { ReactNode } from 'react'
import { formatMoney } from '#core/format.ts'
import type { Reward } from '#gateway/club.ts'
import { Picture } from '#parts/picture.tsx'
import { ClaimButton } from './claim-button.tsx'
import * as styles from './club.module.css'

interface Props {
  as?: 'li' | 'div'
  image: string
  title: string
  /** How far along the player is. Without `goal`, `done` is a fraction. */
  progress?: { done: number; goal?: number }
  reward?: Reward
  /** The lines under the title. */
  children: ReactNode
}

/** A tier, a mission or a reward. */
export function ClubRow({ as: Row = 'li', image, title, progress, reward, children }: Props) {
  return (
    <Row className={styles.row}>
      <Picture src={image} width={56} height={56} />
      <div className={styles.words}>
        <strong>{title}</strong>
        {children}
        {progress && (
          <span className={styles.steps}>
            <progress value={progress.done} max={progress.goal} aria-label={title} />
            {progress.goal && <bdi>{`${progress.done}/${progress.goal}`}</bdi>}
          </span>
        )}
      </div>
      {reward && (
        <div className={styles.end}>
          {reward.title !== title && <small>{reward.title}</small>}
          <bdi className={styles.amount}>{formatMoney(reward.amount)}</bdi>
          <ClaimButton reward={reward} />
        </div>
      )}
    </Row>
  )
}
