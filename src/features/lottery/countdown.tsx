import { useEffect, useState } from 'react'
import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { formatCountdown, type TimedDraw } from './next-draws.ts'

function Ticking({ due }: { due: number }) {
  const [now, setNow] = useState(() => performance.now())
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 500)
    return () => clearInterval(timer)
  }, [])
  return (
    <strong role="timer">
      {due > now ? <bdi>{formatCountdown(due - now)}</bdi> : t('lottery.drawing')}
    </strong>
  )
}

/** The time left by the gateway's clock or, without that, the time of the draw. */
export function Countdown({ draw: { due, time } }: { draw: TimedDraw }) {
  return due === undefined ? <strong>{formatDateTime(time)}</strong> : <Ticking due={due} />
}
