import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { Logo } from '#parts/logo.tsx'
import { Button } from '#ui/button.tsx'
import * as styles from './age-gate.module.css'

/** Plain HTML: the head script hides it for a player who has answered, and takes the answer. */
export function AgeGate() {
  const age = brand().minimumAge
  return (
    <dialog
      id="age-gate"
      aria-labelledby="age-gate-title"
      data-part="age-gate"
      className={styles.gate}
    >
      <div className={styles.panel}>
        <div className={styles.brand}>
          <Logo />
        </div>
        <bdi className={styles.mark}>{age}+</bdi>
        <h2 id="age-gate-title">{t('shell.ageQuestion', { age })}</h2>
        <p>{t('shell.ageText', { age })}</p>
        <Button wide data-confirm-age data-testid="age-confirm">
          {t('shell.ageYes', { age })}
        </Button>
        <details>
          <summary>{t('shell.ageNo', { age })}</summary>
          <p>{t('shell.ageRefused', { age })}</p>
        </details>
      </div>
    </dialog>
  )
}
