import { t } from '#core/i18n.ts'
import { closeOverlay } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { $session } from '#core/session.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Button } from '#ui/button.tsx'
import { Sheet } from '#ui/sheet.tsx'
import * as styles from './panel.module.css'

export function Welcome() {
  const username = useAtom($session)?.userName
  const next =
    brand().rules.limitsPrompt === 'registration' ? 'signup.setLimits' : 'signup.continue'
  const action = (
    <Button onClick={() => closeOverlay('welcome')}>
      {t(username === undefined ? 'shell.logIn' : next)}
    </Button>
  )
  return (
    <Sheet title={t('signup.done')} position="center" actions={action}>
      <div className={styles.welcome}>
        <strong>{t('signup.welcome', { name: brand().name })}</strong>
        {username && <p>{t('signup.yourName', { username })}</p>}
      </div>
    </Sheet>
  )
}
