import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { brand } from '#core/page.ts'
import { $session, roleOf } from '#core/session.ts'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink } from '#ui/button.tsx'
import { classes } from '#ui/classes.ts'
import * as panel from './panel.module.css'
import { RegisterForm } from './register-form.tsx'
import * as styles from './register-section.module.css'

export function RegisterSection({ title }: { title?: string }) {
  const { name } = brand()
  const session = useAtom($session)
  const isTrial = roleOf(session) === 'trial'
  return (
    <section data-part="register" className={classes(styles.card, panel.poster)}>
      <div data-for="guest" className={styles.content}>
        <h2 data-part="section-title">{title ?? t('signup.join', { name })}</h2>
        {!session && <RegisterForm />}
      </div>
      <div data-for="player" className={styles.content}>
        <h2 data-part="section-title">{t('signup.welcome', { name })}</h2>
        <ButtonLink wide href={href(isTrial ? 'register' : 'home')}>
          {t(isTrial ? 'shell.register' : 'signup.continue')}
        </ButtonLink>
      </div>
    </section>
  )
}
