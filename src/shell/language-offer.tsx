import Languages from 'virtual:icon/languages'
import X from 'virtual:icon/x'
import { type ReactNode, useEffect, useState } from 'react'
import { type Language, locales } from '#contract/locales.ts'
import type { LanguageOffers } from '#contract/page.ts'
import { $nextLanguage, cancelLanguage, chooseLanguage } from '#core/language.ts'
import { onPageChange } from '#core/navigation.ts'
import { page } from '#core/page.ts'
import { deviceStorage } from '#core/storage.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Button, IconButton } from '#ui/button.tsx'
import * as styles from './language-offer.module.css'

function Offer({ language, accept, close }: { language: Language; accept: string; close: string }) {
  const [isOpen, setOpen] = useState(true)
  const busy = useAtom($nextLanguage) === language
  useEffect(() => {
    if (!isOpen) return cancelLanguage()
    // A visitor who types, or goes on to another page, is getting along.
    const dismiss = () => setOpen(false)
    const stop = onPageChange(dismiss)
    addEventListener('input', dismiss)
    return () => {
      stop()
      removeEventListener('input', dismiss)
    }
  }, [isOpen])
  if (!isOpen) return null
  return (
    <aside
      lang={language}
      dir={locales[language].dir}
      aria-label={accept}
      translate="no"
      className={styles.offer}
    >
      <Button variant="quiet" busy={busy} onClick={() => chooseLanguage(language)}>
        {!busy && <Languages size={18} />}
        {accept}
      </Button>
      <IconButton icon={X} size={20} label={close} onClick={() => setOpen(false)} />
    </aside>
  )
}

/** Of a brand's variants of one language, the one for a browser's tag. */
export function variantFor(tag: string, variants: Language[]): Language | undefined {
  const isTraditional = /^zh-(Hant|TW|HK|MO)/.test(tag)
  const wanted = tag.startsWith('zh') ? (isTraditional ? 'zh-TW' : 'zh-CN') : tag
  return (
    variants.find((own) => own === wanted) ??
    variants.find((own) => !own.includes('-')) ??
    variants[0]
  )
}

async function pastAgeGate(): Promise<void> {
  while (!document.documentElement.hasAttribute('data-adult')) {
    await new Promise((closed) =>
      document.getElementById('age-gate')?.addEventListener('close', closed, { once: true }),
    )
  }
}

/** The offer of the browser's language, once it is time to show it. It is made only once. */
export async function languageOffer(tag: string, variants: Language[]): Promise<ReactNode> {
  const language = variantFor(tag, variants)
  // It waits for another visit rather than lie over a game, or show in a preview's frame.
  if (!language || page().route === 'play' || window !== top) return null
  if (language === page().site.language) return void deviceStorage.set('languageOffered', true)
  const offers: { default: LanguageOffers } = await import(
    /* @vite-ignore */ String(page().site.offers)
  )
  const words = offers.default[language]
  await pastAgeGate()
  deviceStorage.set('languageOffered', true)
  return words && <Offer language={language} {...words} />
}
