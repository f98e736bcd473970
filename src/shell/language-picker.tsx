import Check from 'virtual:icon/check'
import { locales } from '#contract/locales.ts'
import { t } from '#core/i18n.ts'
import { closeOverlay } from '#core/overlays.ts'
import { page } from '#core/page.ts'
import { chooseLanguage } from '#core/preferences.ts'
import { ButtonRow, List } from '#ui/list.tsx'
import { Sheet } from '#ui/sheet.tsx'

export function LanguagePicker() {
  const { brand, language } = page().site
  return (
    <Sheet title={t('shell.language')}>
      <List>
        {brand.languages.map((tag) => (
          <ButtonRow
            key={tag}
            label={<span lang={tag}>{locales[tag].name}</span>}
            aria-current={tag === language || undefined}
            end={tag === language && <Check size={20} color="var(--color-primary-text)" />}
            onClick={() => (tag === language ? closeOverlay('language') : chooseLanguage(tag))}
          />
        ))}
      </List>
    </Sheet>
  )
}
