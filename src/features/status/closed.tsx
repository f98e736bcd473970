import CircleCheck from 'virtual:icon/circle-check'
import Headset from 'virtual:icon/headset'
import MapPinOff from 'virtual:icon/map-pin-off'
import RefreshCw from 'virtual:icon/refresh-cw'
import Wrench from 'virtual:icon/wrench'
import { useEffect, useState } from 'react'
import { errorMessage } from '#core/error-message.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { $status } from '#core/site-status.ts'
import { Logo } from '#parts/logo.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import * as styles from './closed.module.css'
import { $report, refreshStatus } from './report.ts'

const CHECK_EVERY = 30_000

const icons = { maintenance: Wrench, region: MapPinOff, open: CircleCheck }

function CheckAgain() {
  const [{ busy, outcome }, setCheck] = useState({ busy: false, outcome: '' })
  useEffect(() => {
    const timer = setInterval(() => document.hidden || refreshStatus().catch(() => {}), CHECK_EVERY)
    return () => clearInterval(timer)
  }, [])
  async function check() {
    setCheck({ busy: true, outcome: '' })
    const outcome = await refreshStatus().then(() => t('status.unchanged'), errorMessage)
    setCheck({ busy: false, outcome })
  }
  return (
    <>
      <p role="status" className={styles.detail}>
        {outcome}
      </p>
      <Button wide busy={busy} onClick={check}>
        {!busy && <RefreshCw size={18} />}
        {t('common.retry')}
      </Button>
    </>
  )
}

/** The maintenance and region pages. Opened by hand while the site is open, they say so. */
export function Closed({ reason }: { reason: 'maintenance' | 'region' }) {
  const shown = useAtom($status) === 'normal' ? 'open' : reason
  const report = useAtom($report)
  const Icon = icons[shown]
  return (
    <div className={styles.closed}>
      <div className={styles.logo}>
        <Logo />
      </div>
      <div className={styles.message}>
        <span className={styles.emblem}>
          <Icon size={52} strokeWidth={1.6} />
        </span>
        <h1>{t(`status.${shown}`)}</h1>
        {shown !== 'open' && (
          <p>{(report?.status === reason && report.info) || t(`errors.${reason}`)}</p>
        )}
        {shown === 'region' && report?.ip && (
          <p className={styles.detail}>{t('status.address', { ip: report.ip })}</p>
        )}
      </div>
      <div className={styles.actions}>
        {shown === 'open' ? (
          <ButtonLink wide href={href('home')}>
            {t('shell.home')}
          </ButtonLink>
        ) : (
          <CheckAgain />
        )}
        <Button wide variant="secondary" data-overlay="support">
          <Headset size={18} />
          {t('shell.getHelp')}
        </Button>
        <ButtonLink wide variant="quiet" href={href('saferPlay')}>
          {t('shell.playSafely')}
        </ButtonLink>
      </div>
    </div>
  )
}
