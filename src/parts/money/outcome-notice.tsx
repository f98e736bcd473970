import CircleCheck from 'virtual:icon/circle-check'
import CircleQuestionMark from 'virtual:icon/circle-question-mark'
import CircleSlash from 'virtual:icon/circle-slash'
import Clock from 'virtual:icon/clock'
import Info from 'virtual:icon/info'
import { useEffect, useRef } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { page } from '#core/page.ts'
import { $balanceHidden } from '#core/preferences.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { Callout } from '#ui/state.tsx'
import { concealLabel } from './funds.ts'
import { $outcome, askOutcome, dismissOutcome, isUnsettled } from './operation.ts'
import * as styles from './outcome-notice.module.css'

const received = {
  icon: Info,
  tone: 'neutral',
  title: 'cashier.outcome.done',
  text: 'cashier.outcome.doneText',
} as const
const moved = { ...received, icon: CircleCheck, tone: 'success' } as const

/** A call that went through is shown by its kind, and as a success only if the money has moved. */
const looks = {
  unknown: {
    icon: CircleQuestionMark,
    tone: 'warning',
    title: 'cashier.outcome.unknown',
    text: 'cashier.outcome.unknownText',
  },
  void: {
    icon: CircleSlash,
    tone: 'neutral',
    title: 'cashier.outcome.void',
    text: 'cashier.outcome.voidText',
  },
  received,
  deposit: {
    icon: Clock,
    tone: 'warning',
    title: 'cashier.outcome.deposit',
    text: 'cashier.outcome.depositText',
  },
  withdrawal: { ...received, icon: Clock, text: 'cashier.outcome.withdrawalText' },
  transfer: { ...moved, title: 'cashier.moved' },
  cancel: { ...moved, title: 'cashier.cancelled' },
} as const

/** Goes at the top of every screen that calls `operate`. */
export function OutcomeNotice() {
  const outcome = useAtom($outcome)
  const excluded = useAtom($breakStatus) === 'break'
  useAtom($balanceHidden)
  const element = useRef<HTMLDivElement>(null)
  const key = outcome?.key
  useEffect(() => {
    askOutcome()
    addEventListener('online', askOutcome)
    return () => removeEventListener('online', askOutcome)
  }, [])
  // The button that was tapped may be a screen further down.
  useEffect(() => {
    if (key) element.current?.scrollIntoView({ block: 'center' })
  }, [key])
  if (!outcome) return null

  const status = outcome.status === 'asking' ? 'unknown' : outcome.status
  const look = status === 'done' ? (outcome.kind ?? 'received') : status
  const { title, text, ...callout } = looks[look]
  const open = isUnsettled(outcome)
  return (
    <div ref={element} role="alert">
      <Callout {...callout}>
        <div className={styles.notice}>
          <strong>{t(title)}</strong>
          <bdi translate="yes">{concealLabel(outcome.label)}</bdi>
          <p>{t(text)}</p>
          <div className={styles.actions}>
            {look === 'deposit' && !excluded && page().route !== 'deposit' && (
              <ButtonLink small href={href('deposit')}>
                {t('cashier.pay')}
              </ButtonLink>
            )}
            <Button
              small
              variant="secondary"
              busy={outcome.status === 'asking'}
              onClick={open ? askOutcome : dismissOutcome}
            >
              {t(open ? 'cashier.check' : 'common.close')}
            </Button>
          </div>
        </div>
      </Callout>
    </div>
  )
}
