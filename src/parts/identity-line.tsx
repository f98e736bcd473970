import { UserRound } from 'lucide-react'
import { member } from '#core/account.ts'
import { t } from '#core/i18n.ts'
import { avatars } from '#core/profile/avatar.ts'
import { rank } from '#core/profile/rank.ts'
import { $session, roleOf } from '#core/session.ts'
import styles from './identity-line.module.css'
import { Picture } from './picture.tsx'
import { useAtom } from './use-atom.ts'
import { useResource } from './use-resource.ts'

export function Avatar({ size }: { size: number }) {
  const { data } = useResource(avatars())
  const image = data?.options.find(({ id }) => id === data.chosen)?.image ?? ''
  return (
    <span className={styles.avatar} style={{ inlineSize: size, blockSize: size }}>
      <Picture src={image} width={size} height={size} fallback={<UserRound size={size / 2} />} />
    </span>
  )
}

/** The nickname, or else the account, over the player's role and tier. */
export function IdentityLine() {
  const session = useAtom($session)
  const { data } = useResource(member())
  const tier = useResource(rank()).data?.name
  const role = roleOf(session)
  const standing = role === 'agent' ? t('shell.agent') : role === 'trial' && t('shell.trial')
  return (
    <span className={styles.line}>
      <bdi>{data?.nickname ?? data?.account ?? session?.userName}</bdi>
      <small>{[standing, tier].filter(Boolean).join(' · ')}</small>
    </span>
  )
}
