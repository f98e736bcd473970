import { locales } from '#contract/locales.ts'
import { page } from './page.ts'

/** Keeps a name, number or date in its own order amid right-to-left words, as `<bdi>` does. */
export function isolate(text: string): string {
  return locales[page().site.language].dir === 'rtl' ? `\u2068${text}\u2069` : text
}
