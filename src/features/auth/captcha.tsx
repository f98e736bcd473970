import RefreshCw from 'virtual:icon/refresh-cw'
import type { MouseEvent } from 'react'
import { errorMessage } from '#core/error-message.ts'
import { t } from '#core/i18n.ts'
import { type Bound, Input } from '#parts/forms/form.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Spinner } from '#ui/button.tsx'
import * as styles from './captcha.module.css'
import type { Challenge } from './captcha-store.ts'
import * as panel from './panel.module.css'

interface Props<Name extends string> extends Bound<Name> {
  challenge: Challenge
  /** It is about to be asked, so its field is already there. */
  isExpected?: boolean
}

export function Captcha<Name extends string>(props: Props<Name>) {
  const { form, name, challenge, isExpected } = props
  const { asked, kind, captcha, error } = useAtom(challenge.$state)
  if (!asked && !isExpected) return null
  const isImage = kind === 'image'
  const mark = captcha || error ? <RefreshCw size={20} /> : <Spinner />
  // The question is the field's label, so moving there reads it out.
  async function switchKind({ currentTarget }: MouseEvent) {
    await challenge.renew(isImage ? 'question' : 'image')
    requestAnimationFrame(() => currentTarget.parentElement?.querySelector('input')?.focus())
  }
  return (
    <div className={styles.captcha}>
      <Input
        form={form}
        name={name}
        label={captcha?.question ?? t('auth.captcha')}
        hint={error ? errorMessage(error) : undefined}
        inputMode="numeric"
        autoComplete="off"
        maxLength={6}
        after={
          <button
            type="button"
            aria-label={t('auth.newCaptcha')}
            className={styles.picture}
            onClick={() => challenge.renew()}
          >
            {captcha?.image ? <img src={captcha.image} alt="" /> : mark}
          </button>
        }
      />
      <button type="button" className={panel.link} onClick={switchKind}>
        {t(isImage ? 'auth.askQuestion' : 'auth.showPicture')}
      </button>
    </div>
  )
}
