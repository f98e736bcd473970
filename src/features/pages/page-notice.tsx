import type { Schedule } from '#contract/content.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { page } from '#core/page.ts'
import { scheduleAttributes } from '#parts/content/schedule.ts'
import { ButtonLink } from '#ui/button.tsx'
import { classes } from '#ui/classes.ts'
import type { IconView } from '#ui/icon.tsx'
import { State } from '#ui/state.tsx'
import * as styles from './scheduled.module.css'

interface Props {
  when: Schedule
  icon: IconView
  /** In place of the page's name, which may itself be an offer. */
  heading?: string
  title: string
  /** A better way on than home. */
  action?: { label: string; href?: string }
  className?: string
}

/** Stands in for a page that is not for this visitor, or not now. */
export function PageNotice({ when, icon, heading, title, action, className }: Props) {
  const { site, slug = '' } = page()
  return (
    <div
      data-part="page-notice"
      className={classes(styles.notice, className)}
      {...scheduleAttributes(when)}
    >
      {/* biome-ignore lint/a11y/useSemanticElements: the page's one <h1> is in its hidden content */}
      <span role="heading" aria-level={1} className="visually-hidden">
        {heading ?? site.content.pages?.[slug]}
      </span>
      <State icon={icon} title={title}>
        {action && <ButtonLink href={action.href}>{action.label}</ButtonLink>}
        <ButtonLink variant={action ? 'secondary' : 'primary'} href={href('home')}>
          {t('shell.home')}
        </ButtonLink>
      </State>
    </div>
  )
}
