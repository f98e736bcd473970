import { Languages, ShieldCheck } from 'lucide-react'
import { locales } from '#contract/locales.ts'
import { t } from '#core/i18n.ts'
import { safeLink } from '#core/links.ts'
import { page } from '#core/page.ts'
import { Button } from '#ui/button.tsx'
import styles from './footer.module.css'

export function Footer() {
  const { brand, language } = page().site
  const { licence, minimumAge, demo } = brand
  const helpUrl = safeLink(licence?.helpUrl)
  return (
    <footer className={styles.footer}>
      <div className={styles.line}>
        <bdi className={styles.age}>{minimumAge}+</bdi>
        <p>
          <strong>{t('shell.playSafely')}</strong>
          {t('shell.harm', { age: minimumAge })}{' '}
          {helpUrl && <a href={helpUrl}>{t('shell.getHelp')}</a>}
        </p>
      </div>
      <div className={styles.line}>
        <ShieldCheck size={36} strokeWidth={1.5} />
        {demo || !licence ? (
          <p>
            <strong>{t('shell.demoTitle')}</strong>
            {t('shell.demoText', { name: brand.name })}
          </p>
        ) : (
          <p>
            <strong>{licence.holder}</strong>
            <a href={safeLink(licence.url)}>{t('shell.licence', { number: licence.number })}</a>{' '}
            {licence.authority}
          </p>
        )}
      </div>
      {brand.languages.length > 1 && (
        <Button small variant="secondary" data-overlay="language" aria-haspopup="dialog">
          <Languages size={16} />
          {locales[language].name}
        </Button>
      )}
    </footer>
  )
}
