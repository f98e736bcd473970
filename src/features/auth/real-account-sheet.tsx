import { t } from '#core/i18n.ts'
import { closeOverlay } from '#core/overlays.ts'
import { EntryButtons } from '#parts/player/entry-buttons.tsx'
import { Button } from '#ui/button.tsx'
import { Sheet } from '#ui/sheet.tsx'
import * as styles from './panel.module.css'

/** What a trial player gets in place of a refusal. Closing it leaves them in free play. */
export function RealAccountSheet({ next }: { next?: string }) {
  const actions = (
    <div className={styles.choices}>
      <EntryButtons next={next} />
      <Button variant="quiet" onClick={() => closeOverlay('realAccount')}>
        {t('cashier.notNow')}
      </Button>
    </div>
  )
  return (
    <Sheet title={t('auth.onFreePlay')} actions={actions}>
      <div className={styles.welcome}>
        <p>{t('errors.realAccountOnly')}</p>
      </div>
    </Sheet>
  )
}
