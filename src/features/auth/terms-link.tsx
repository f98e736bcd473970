import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import styles from './panel.module.css'

export function TermsLink() {
  return (
    <a href={href('help', { tag: 'terms' })} className={styles.inline}>
      {t('auth.readTerms')}
    </a>
  )
}
