import Check from 'virtual:icon/check'
import { t } from '#core/i18n.ts'
import type { Reward } from '#gateway/club.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Button } from '#ui/button.tsx'
import * as styles from './club.module.css'
import { $taking, claim } from './rewards-store.ts'

export function ClaimButton({ reward }: { reward: Reward }) {
  const taking = useAtom($taking)
  if (reward.status === 'locked') return null
  return reward.status === 'claimed' ? (
    <span className={styles.claimed}>
      <Check size={16} />
      {t('club.claimed')}
    </span>
  ) : (
    <Button small busy={taking === reward.id} onClick={() => claim(reward)}>
      {t('club.claim')}
    </Button>
  )
}
