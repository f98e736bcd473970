import { Coins } from 'lucide-react'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import styles from './notices.module.css'

/** What every page says first: the way past the header, "play money", and "update your browser". */
export function PageNotices() {
  return (
    <aside aria-label={brand().name}>
      <a href="#main" className={styles.skip}>
        {t('shell.skip')}
      </a>
      <p className={styles.oldBrowser}>{t('shell.oldBrowser')}</p>
      {brand().demo && (
        <p className={styles.demo}>
          <Coins size={12} />
          {t('shell.playMoney')}
        </p>
      )}
    </aside>
  )
}
