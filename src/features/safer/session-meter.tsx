import Clock from 'virtual:icon/clock'
import { useEffect } from 'react'
import { clockText, formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { openSheet } from '#core/overlays.ts'
import { $session } from '#core/session.ts'
import { runsTool } from '#parts/player/handoffs.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { $meter, runMeter } from './meter.ts'
import * as styles from './safer.module.css'

const load = async () => (await import('./reality-check.tsx')).RealityCheck

/** Over every game: how long, and how much. */
export function SessionMeter() {
  const session = useAtom($session)
  const { seconds = 0, net } = useAtom($meter) ?? {}
  const player = useAtom($breakStatus) === 'break' ? undefined : session
  useEffect(() => player && runMeter(() => openSheet('realityCheck', load, {})), [player])
  // Fetched now, since a deploy may have removed it by the time that it is due.
  useEffect(() => void load().catch(() => {}), [])
  return (
    <div className={styles.meter}>
      <span role="timer" aria-label={t('safer.timePlayed')}>
        <Clock size={14} />
        <bdi>{clockText(seconds)}</bdi>
      </span>
      {runsTool('sessionMeter') && (
        <span>
          {t('safer.net')}
          <bdi data-testid="net">{net === undefined ? '…' : formatMoney(net, true)}</bdi>
        </span>
      )}
    </div>
  )
}
