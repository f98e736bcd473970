import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import * as styles from '#parts/forms/form.module.css'
import { openHelp } from './open-help.ts'

/** Opens over the form, which so keeps even its passwords. */
export function TermsLink() {
  return (
    <a
      href={href('help', { tag: 'terms' })}
      className={styles.link}
      onClick={(event) => {
        event.preventDefault()
        openHelp('terms')
      }}
    >
      {t('auth.readTerms')}
    </a>
  )
}
