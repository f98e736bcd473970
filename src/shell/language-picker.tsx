import Check from 'virtual:icon/check'
import { useContext, useEffect } from 'react'
import { type Language, locales } from '#contract/locales.ts'
import { t } from '#core/i18n.ts'
import { $nextLanguage, cancelLanguage, chooseLanguage, rememberLanguage } from '#core/language.ts'
import { closeOverlay } from '#core/overlays.ts'
import { page } from '#core/page.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Spinner } from '#ui/button.tsx'
import { ButtonRow, List } from '#ui/list.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { SheetContext } from '#ui/sheet-context.ts'

/** A link may have opened this language for a player who had chosen another. */
function keep(language: Language): void {
  rememberLanguage(language)
  closeOverlay('language')
}

export function LanguagePicker() {
  const { brand, language } = page().site
  const next = useAtom($nextLanguage)
  const { open } = useContext(SheetContext)
  useEffect(() => (open ? cancelLanguage : undefined), [open])
  const tick = <Check size={20} color="var(--color-primary-text)" />
  return (
    <Sheet title={t('shell.language')}>
      <List>
        {brand.languages.map((tag) => (
          <ButtonRow
            key={tag}
            label={<span lang={tag}>{locales[tag].name}</span>}
            aria-current={tag === language || undefined}
            aria-busy={tag === next || undefined}
            end={tag === next ? <Spinner size={20} /> : tag === language && tick}
            onClick={() => (tag === language ? keep(tag) : chooseLanguage(tag))}
          />
        ))}
      </List>
    </Sheet>
  )
}
