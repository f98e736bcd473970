import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { here } from '#core/navigation.ts'
import { page } from '#core/page.ts'
import { ButtonLink } from '#ui/button.tsx'
import * as styles from './entry-buttons.module.css'

/** Both ways to a real account. Each ends at `next`. It is not for a view that the build renders. */
export function EntryButtons({ next = here() }: { next?: string }) {
  // Left in the history, a game's page would launch again when the player leaves the game.
  const replace = page().route === 'play' ? '' : undefined
  return (
    <div className={styles.buttons}>
      <ButtonLink variant="secondary" href={href('login', { next })} data-replace={replace}>
        {t('shell.logIn')}
      </ButtonLink>
      <ButtonLink href={href('register', { next })} data-replace={replace}>
        {t('shell.register')}
      </ButtonLink>
    </div>
  )
}
