import UserRound from 'virtual:icon/user-round'
import { t } from '#core/i18n.ts'
import { $session, roleOf } from '#core/session.ts'
import { Picture } from '#parts/picture.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { member, rank } from './account.ts'
import { avatars } from './avatar.ts'
import * as styles from './identity-line.module.css'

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
