import { Plus, ShoppingBag, UserRound } from 'lucide-react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { brand } from '#core/page.ts'
import { Balance } from '#parts/balance.tsx'
import { ButtonLink, IconLink } from '#ui/button.tsx'
import styles from './account-bar.module.css'

/** Both states are in the HTML, so that the right one shows before any script has run. */
export function AccountBar({ compact }: { compact?: boolean }) {
  return (
    <>
      <div data-for="guest" className={styles.guest}>
        <ButtonLink small variant="secondary" href={href('login')} className={styles.logIn}>
          {t('shell.logIn')}
        </ButtonLink>
        {!compact && (
          <ButtonLink small href={href('register')} className={styles.register}>
            {t('shell.register')}
          </ButtonLink>
        )}
      </div>
      <div data-for="player" className={styles.player}>
        <a href={href('deposit')} className={styles.wallet}>
          <Balance />
          <span className={styles.add}>
            <Plus size={18} strokeWidth={3} />
            <span className="visually-hidden">{t('shell.deposit')}</span>
          </span>
        </a>
        {!compact && brand().features.PTSYS3 && (
          <IconLink icon={ShoppingBag} label={t('shell.mall')} href={href('mall')} />
        )}
        {!compact && <IconLink icon={UserRound} label={t('shell.account')} href={href('member')} />}
      </div>
    </>
  )
}
