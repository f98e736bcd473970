import { t } from '#core/i18n.ts'
import { href, pageHref } from '#core/links.ts'
import { openSheet } from '#core/overlays.ts'
import { page } from '#core/page.ts'
import * as styles from '#parts/forms/form.module.css'
import { handoffOf } from '#parts/player/handoffs.ts'

const loadSheet = async () => (await import('./legal-sheet.tsx')).LegalSheet

/**
 * The terms, and the brand's privacy page if it has one. Each opens over the form, or in a new tab
 * if it is elsewhere or the script has yet to arrive, so the form keeps even its passwords.
 */
export function TermsLink() {
  const link = (slug: string, address?: string, text?: string) =>
    address && (
      <a
        href={address}
        target="_blank"
        rel="noopener"
        className={styles.link}
        onClick={(event) => {
          if (address === handoffOf('help')) return
          event.preventDefault()
          openSheet('legal', loadSheet, { slug })
        }}
      >
        {text}
      </a>
    )
  const terms = pageHref('terms') ?? handoffOf('help') ?? href('help', { tag: 'terms' })
  const privacy = link('privacy', pageHref('privacy'), page().site.content.pages?.privacy)
  return (
    <>
      {link('terms', terms, t('auth.readTerms'))}
      {terms && privacy && ' · '}
      {privacy}
    </>
  )
}
