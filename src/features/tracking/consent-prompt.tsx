import ChevronDown from 'virtual:icon/chevron-down'
import X from 'virtual:icon/x'
import { recipientsOf } from '#contract/tag-hosts.ts'
import { hasPrompt } from '#contract/tracking.ts'
import { t } from '#core/i18n.ts'
import { pageHref } from '#core/links.ts'
import { brand, page } from '#core/page.ts'
import { Button, IconButton } from '#ui/button.tsx'
import { Checkbox } from '#ui/field.tsx'
import * as styles from './consent-prompt.module.css'

/** The policy on cookies, or else the one on privacy. */
function PolicyLink() {
  const slug = ['cookies', 'privacy'].find(pageHref)
  return slug && <a href={pageHref(slug)}>{page().site.content.pages?.[slug]}</a>
}

/** Plain HTML, which `prompt.ts` shows. It blocks nothing: the site works while it is unanswered. */
export function ConsentPrompt() {
  const { tracking } = brand()
  if (!tracking || !hasPrompt(tracking)) return null
  const { asks } = tracking
  const [first = 'marketing', second] = asks
  const tags = page().site.content.tracking ?? {}
  return (
    <div className={styles.room}>
      <section
        id="consent"
        aria-labelledby="consent-title"
        tabIndex={-1}
        hidden
        data-part="consent"
        data-nosnippet=""
        className={styles.prompt}
      >
        <h2 id="consent-title">{t('consent.title')}</h2>
        <IconButton icon={X} label={t('common.close')} value="close" className={styles.close} />
        <p>
          {t(`consent.purpose.${second ? 'both' : first}`)} {t('consent.optional')} <PolicyLink />
        </p>
        <div className={styles.answers}>
          <Button variant="secondary" value="reject" data-testid="consent-reject">
            {t('consent.reject')}
          </Button>
          <Button variant="secondary" value="accept">
            {t('consent.accept')}
          </Button>
        </div>
        <details>
          <summary>
            {t('consent.choose')}
            <ChevronDown size={16} />
          </summary>
          {asks.map((name) => (
            <Checkbox key={name} name={name}>
              <strong>{t(`consent.class.${name}`)}</strong>
              <bdi>{recipientsOf(tags, name).join(', ')}</bdi>
            </Checkbox>
          ))}
          <Button wide variant="secondary" value="save">
            {t('consent.save')}
          </Button>
          <p className={styles.date}>
            {t('consent.chosen')} <time dir="ltr" translate="no" />
          </p>
        </details>
      </section>
    </div>
  )
}

/** Styles hide it until the prompt, or the operator's own tool, can answer a tap. */
export function ConsentSettings() {
  return (
    <li className={styles.settings}>
      <button type="button" data-part="consent-settings">
        {t('consent.title')}
      </button>
    </li>
  )
}
