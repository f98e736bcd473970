import MessageSquareText from 'virtual:icon/message-square-text'
import { useEffect, useId } from 'react'
import { t } from '#core/i18n.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Button } from '#ui/button.tsx'
import * as styles from './form.module.css'
import { type Bound, Input } from './form.tsx'
import type { CodeSender } from './sms-code.ts'

/** One field for the whole code, with the button that asks for it. */
export function SmsCode<Name extends string>(props: Bound<Name> & { sender: CodeSender }) {
  const { form, name, sender } = props
  const { busy, seconds, note } = useAtom(sender.$state)
  const id = useId()
  useEffect(() => sender.mount(), [sender])
  async function request() {
    if (await sender.request()) document.querySelector<HTMLElement>(`[data-code="${id}"]`)?.focus()
  }
  return (
    <Input
      form={form}
      name={name}
      data-code={id}
      label={t('form.code')}
      hint={note && t(note === 'mayArrive' ? 'form.mayArrive' : 'form.sentIfKnown')}
      icon={MessageSquareText}
      inputMode="numeric"
      autoComplete="one-time-code"
      after={
        <Button
          small
          variant="secondary"
          data-early
          className={styles.inset}
          busy={busy}
          disabled={seconds > 0}
          onClick={request}
        >
          {seconds ? t('form.seconds', { seconds }) : t('form.getCode')}
        </Button>
      }
    />
  )
}
