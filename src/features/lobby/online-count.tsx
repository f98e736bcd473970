import Users from 'virtual:icon/users'
import { useEffect } from 'react'
import { gateway } from '#core/connection.ts'
import { formatNumber } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { pollWhile, resource } from '#core/resource.ts'
import { getOnlineCount } from '#gateway/status.ts'
import { useResource } from '#parts/use-resource.ts'
import * as styles from './winners.module.css'

const ONLINE_EVERY = 300_000

/** Only ever the gateway's figure: an invented crowd would be a false claim. */
const online = resource(() => getOnlineCount(gateway()), { freshFor: ONLINE_EVERY })

export function OnlineCount() {
  const { data, error } = useResource(online())
  useEffect(() => pollWhile(online(), () => true, ONLINE_EVERY), [])
  if (!data?.count || error) return null
  return (
    <p data-for="marketing" className={styles.online}>
      <Users size={16} />
      {t('lobby.online', { total: formatNumber(data.count) })}
      {data.simulated && ` · ${t('lobby.simulated')}`}
    </p>
  )
}
