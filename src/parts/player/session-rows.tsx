import Languages from 'virtual:icon/languages'
import LogOut from 'virtual:icon/log-out'
import { locales } from '#contract/locales.ts'
import { t } from '#core/i18n.ts'
import { page } from '#core/page.ts'
import { Button } from '#ui/button.tsx'
import { ButtonRow, List } from '#ui/list.tsx'
import { confirmLogOut } from './log-out.ts'

export function LanguageRow() {
  const { brand, language } = page().site
  if (brand.languages.length < 2) return null
  return (
    <List>
      <ButtonRow
        icon={Languages}
        label={t('shell.language')}
        end={locales[language].name}
        data-overlay="language"
        aria-haspopup="dialog"
      />
    </List>
  )
}

export function LogOutButton() {
  return (
    <Button data-for="player" variant="secondary" wide onClick={confirmLogOut}>
      <LogOut size={18} />
      {t('shell.logOut')}
    </Button>
  )
}
