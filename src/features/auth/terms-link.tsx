import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { openHelp } from '#parts/open-help.ts'
import styles from './panel.module.css'

/** Opens over the form, which so keeps even its passwords. */
export function TermsLink() {
  return (
    <a
      href={href('help', { tag: 'terms' })}
      className={styles.inline}
      onClick={(event) => {
        event.preventDefault()
        openHelp('terms')
      }}
    >
      {t('auth.readTerms')}
    </a>
  )
}
