import Coins from 'virtual:icon/coins'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import * as styles from './notices.module.css'

/** What a page says first: the way past the header, "play money", and why it may not work. */
export function PageNotices() {
  return (
    <aside aria-label={brand().name} className={styles.notices}>
      <a href="#main" className={styles.skip}>
        {t('shell.skip')}
      </a>
      <p className={styles.oldBrowser}>{t('shell.oldBrowser')}</p>
      <p role="alert" className={styles.broken}>
        {t('common.failed')}
        <button type="button" data-reload>
          {t('common.retry')}
        </button>
      </p>
      {/* A page change puts the new title here, for screen readers. */}
      <p id="announcer" aria-live="assertive" className="visually-hidden" />
      {brand().demo && (
        <p className={styles.demo}>
          <Coins size={12} />
          {t('shell.playMoney')}
        </p>
      )}
    </aside>
  )
}
