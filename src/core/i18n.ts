import { createInstance, type i18n } from 'i18next'
import type { MessageKey } from '#contract/messages.ts'
import type { Site } from '#contract/page.ts'
import { isolate } from './format.ts'
import { page } from './page.ts'

const instances = new WeakMap<Site, i18n>()

function translator(): i18n {
  const { site } = page()
  let instance = instances.get(site)
  if (!instance) {
    instance = createInstance()
    instance.init({
      lng: site.language,
      resources: { [site.language]: { translation: site.messages } },
      initAsync: false,
      // The build has merged the fallbacks in.
      fallbackLng: false,
      keySeparator: false,
      nsSeparator: false,
      // React and Astro do the escaping. Bare digits stay joined to a sign beside them, as in "18+".
      interpolation: { escape: (value) => (/^\d*$/.test(value) ? value : isolate(value)) },
    })
    instances.set(site, instance)
  }
  return instance
}

/** A message in the page's language. `count` picks the plural form. */
export function t(key: MessageKey, values: Record<string, string | number> = {}): string {
  const { count } = values
  // Without nesting, `$t(…)` in a brand's wording shows as it was typed.
  const options = { replace: values, nest: false, ...(typeof count === 'number' && { count }) }
  return translator().t(key, options)
}

/** For keys made from what a gateway sent. */
export function isMessage(key: string): key is MessageKey {
  return key in page().site.messages
}

/** A page has only its own messages, so an overlay that any page can open waits for the rest. */
export async function loadAllMessages(): Promise<void> {
  const { messages, catalogue } = page().site
  Object.assign(messages, (await import(/* @vite-ignore */ catalogue)).default)
}
