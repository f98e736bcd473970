import { CircleCheck, CircleQuestionMark, CircleSlash } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { $outcome, askOutcome, dismissOutcome, isUnsettled } from '#core/cashier/operation.ts'
import { t } from '#core/i18n.ts'
import { Button } from '#ui/button.tsx'
import { Callout } from '#ui/state.tsx'
import styles from './outcome-notice.module.css'
import { useAtom } from './use-atom.ts'

const looks = {
  unknown: { icon: CircleQuestionMark, tone: 'warning' },
  done: { icon: CircleCheck, tone: 'success' },
  void: { icon: CircleSlash, tone: 'neutral' },
} as const

/** Goes at the top of every screen that calls `operate`. */
export function OutcomeNotice() {
  const outcome = useAtom($outcome)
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
  const open = isUnsettled(outcome)
  return (
    <div ref={element} role="alert">
      <Callout {...looks[status]}>
        <div className={styles.notice}>
          <strong>{t(`cashier.outcome.${status}`)}</strong>
          <bdi>{outcome.label}</bdi>
          <p>{t(`cashier.outcome.${status}Text`)}</p>
          <Button
            small
            variant="secondary"
            busy={outcome.status === 'asking'}
            onClick={open ? askOutcome : dismissOutcome}
          >
            {t(open ? 'cashier.check' : 'common.close')}
          </Button>
        </div>
      </Callout>
    </div>
  )
}
