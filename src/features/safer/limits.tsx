import Hourglass from 'virtual:icon/hourglass'
import TrendingDown from 'virtual:icon/trending-down'
import Wallet from 'virtual:icon/wallet'
import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { openSheet } from '#core/overlays.ts'
import type { Limit } from '#gateway/safer-status.ts'
import { sizeText, usedText } from '#parts/player/limits.ts'
import { Button } from '#ui/button.tsx'
import * as styles from './safer.module.css'
import { Tool } from './tool.tsx'

const icons = { deposit: Wallet, loss: TrendingDown, time: Hourglass }
const load = async () => (await import('./limit-sheet.tsx')).LimitSheet

function Usage({ limit }: { limit: Limit }) {
  const { kind, period, value, used, until, nextValue, changesAt } = limit
  const change = nextValue === undefined ? t('safer.remove') : sizeText(kind, nextValue)
  return (
    <li className={styles.usage}>
      <span>{t(`safer.period.${period}`)}</span>
      <strong>{usedText(limit)}</strong>
      {used !== undefined && (
        <progress value={used} max={value} aria-label={t(`safer.period.${period}`)} />
      )}
      {until && <small>{t('errors.lastsUntil', { time: formatDateTime(until) })}</small>}
      {changesAt && (
        <small>{`${change}. ${t('safer.waits', { time: formatDateTime(changesAt) })}`}</small>
      )}
    </li>
  )
}

export function Limits({ kind, limits }: { kind: Limit['kind']; limits?: Limit[] }) {
  const own = limits?.filter((limit) => limit.kind === kind)
  const title = t(`safer.limit.${kind}`)
  const action = t(own?.length ? 'safer.change' : 'safer.set')
  return (
    <Tool
      tool="limits"
      icon={icons[kind]}
      title={title}
      text={t(`safer.about.${kind}`)}
      action={
        own && (
          <Button
            small
            variant="secondary"
            aria-label={`${action}: ${title}`}
            onClick={() => openSheet('limit', load, { kind })}
          >
            {action}
          </Button>
        )
      }
    >
      {!!own?.length && (
        <ul className={styles.usages}>
          {own.map((limit) => (
            <Usage key={limit.period} limit={limit} />
          ))}
        </ul>
      )}
    </Tool>
  )
}
