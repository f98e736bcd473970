import Clock from 'virtual:icon/clock'
import { useEffect } from 'react'
import { errorMessage } from '#core/error-message.ts'
import { clockText, formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { openSheet } from '#core/overlays.ts'
import { $session } from '#core/session.ts'
import { GatewayError } from '#gateway/error.ts'
import type { Limit } from '#gateway/safer-status.ts'
import { $gameOpen } from '#parts/games/table.ts'
import { runsTool } from '#parts/player/handoffs.ts'
import { isUsedUp, tightest, usedText } from '#parts/player/limits.ts'
import { saferStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { classes } from '#ui/classes.ts'
import { $meter, runMeter } from './meter.ts'
import * as styles from './safer.module.css'

const load = async () => (await import('./reality-check.tsx')).RealityCheck

/** A limit spans sessions, so it has a line of its own, with the gateway's figure. */
function LimitLine({ limit }: { limit: Limit }) {
  const { kind, period, until } = limit
  if (isUsedUp(limit)) {
    const refusal = new GatewayError('refused', { code: `safer.limit.${kind}`, value: { until } })
    return (
      <p role="alert" className={styles.reached}>
        {errorMessage(refusal)}
      </p>
    )
  }
  return (
    <p data-testid="time-limit">
      <span>{`${t('safer.limit.time')} · ${t(`safer.period.${period}`)}`}</span>
      <strong>{usedText(limit)}</strong>
    </p>
  )
}

/** Over every game: how long, and how much. */
export function SessionMeter() {
  const session = useAtom($session)
  const { seconds = 0, net } = useAtom($meter) ?? {}
  const player = useAtom($gameOpen) ? session : undefined
  const { data } = useAtom(saferStatus().$state)
  const limits = [tightest(data, 'time'), tightest(data, 'loss')]
  const limit = limits.find((each) => each && isUsedUp(each)) ?? limits[0]
  useEffect(() => player && runMeter(() => openSheet('realityCheck', load, {})), [player])
  // Fetched now, since a deploy may have removed it by the time that it is due.
  useEffect(() => void load().catch(() => {}), [])
  return (
    <div className={classes(styles.meter, !player && styles.idle)}>
      <span role="timer" aria-label={t('safer.timePlayed')}>
        <Clock size={14} />
        {limits[0] && t('safer.session')}
        <bdi>{clockText(seconds)}</bdi>
      </span>
      {runsTool('sessionMeter') && (
        <span>
          {t('safer.net')}
          <bdi data-testid="net">{net === undefined ? '…' : formatMoney(net, true)}</bdi>
        </span>
      )}
      {limit && <LimitLine limit={limit} />}
    </div>
  )
}
