import CircleCheck from 'virtual:icon/circle-check'
import CircleQuestionMark from 'virtual:icon/circle-question-mark'
import CircleSlash from 'virtual:icon/circle-slash'
import Clock from 'virtual:icon/clock'
import Info from 'virtual:icon/info'
import { useEffect, useRef } from 'react'
import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { page } from '#core/page.ts'
import { $balanceHidden } from '#core/preferences.ts'
import { $wakes } from '#core/wake.ts'
import { customerService, hasContacts, supportLinks } from '#parts/player/contacts.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useFlag } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { Callout } from '#ui/state.tsx'
import { concealLabel } from './funds.ts'
import {
  $outcome,
  askOutcome,
  catchUpWithOtherTabs,
  confirmChecked,
  dismissOutcome,
  isUnsettled,
} from './operation.ts'
import * as styles from './outcome-notice.module.css'

const received = {
  icon: Info,
  tone: 'neutral',
  title: 'cashier.outcome.done',
  text: 'cashier.outcome.doneText',
} as const
const unknown = {
  icon: CircleQuestionMark,
  tone: 'warning',
  title: 'cashier.outcome.unknown',
  text: 'cashier.outcome.unknownText',
} as const
const moved = { ...received, icon: CircleCheck, tone: 'success' } as const

/** A call that went through is shown by its kind, and as a success only if the money has moved. */
const looks = {
  unknown,
  overdue: { ...unknown, text: 'cashier.outcome.overdueText' },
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

/** Where a player can find out what happened, as far as this brand has such places. */
function WaysToCheck() {
  const hasRecord = useFlag('TRANSREC3')
  const hasSupport = supportLinks(useResource(customerService()).data).length > 0 || hasContacts()
  return (
    <>
      {hasRecord && (
        <ButtonLink small variant="secondary" href={href('transactions')}>
          {t('records.transactions')}
        </ButtonLink>
      )}
      {hasSupport && (
        <Button small variant="secondary" data-overlay="support">
          {t('shell.support')}
        </Button>
      )}
    </>
  )
}

/** Goes at the top of every screen that calls `operate`. */
export function OutcomeNotice() {
  const outcome = useAtom($outcome)
  const excluded = useAtom($breakStatus) === 'break'
  useAtom($balanceHidden)
  const element = useRef<HTMLDivElement>(null)
  const key = outcome?.key
  useEffect(() => {
    askOutcome()
    const stop = $wakes.listen(askOutcome)
    addEventListener('storage', catchUpWithOtherTabs)
    return () => {
      stop()
      removeEventListener('storage', catchUpWithOtherTabs)
    }
  }, [])
  // The button that was tapped may be a screen further down.
  useEffect(() => {
    if (key) element.current?.scrollIntoView({ block: 'center' })
  }, [key])
  if (!outcome) return null

  const { status, kind = 'received', at, isOverdue } = outcome
  const open = isUnsettled(outcome)
  const settled = status === 'done' ? kind : 'void'
  const look = open ? (isOverdue ? 'overdue' : 'unknown') : settled
  const { title, text, ...callout } = looks[look]
  return (
    <div ref={element} role="alert">
      <Callout {...callout}>
        <div className={styles.notice}>
          <strong>{t(title)}</strong>
          <bdi translate="yes">{concealLabel(outcome.label)}</bdi>
          {open && at && <span>{formatDateTime(at)}</span>}
          <p>{t(text)}</p>
          <div className={styles.actions}>
            {look === 'deposit' && !excluded && page().route !== 'deposit' && (
              <ButtonLink small href={href('deposit')}>
                {t('cashier.pay')}
              </ButtonLink>
            )}
            {look === 'overdue' && <WaysToCheck />}
            {status !== 'unknowable' && (
              <Button
                small
                variant="secondary"
                busy={status === 'asking'}
                onClick={open ? askOutcome : dismissOutcome}
              >
                {t(open ? 'cashier.check' : 'common.close')}
              </Button>
            )}
            {look === 'overdue' && (
              <Button small variant="secondary" onClick={confirmChecked}>
                {t('cashier.checked')}
              </Button>
            )}
          </div>
        </div>
      </Callout>
    </div>
  )
}
