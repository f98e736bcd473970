import Users from 'virtual:icon/users'
import { useEffect } from 'react'
import { formatNumber } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { useResource } from '#parts/use-resource.ts'
import { ONLINE_EVERY, online } from './online-store.ts'
import * as styles from './winners.module.css'

export function OnlineCount() {
  const { data, error, reload } = useResource(online())
  useEffect(() => {
    const timer = setInterval(() => document.hidden || reload(), ONLINE_EVERY)
    return () => clearInterval(timer)
  }, [reload])
  if (!data?.count || error) return null
  return (
    <p data-for="marketing" className={styles.online}>
      <Users size={16} />
      {t('lobby.online', { total: formatNumber(data.count) })}
      {data.simulated && ` · ${t('lobby.simulated')}`}
    </p>
  )
}
