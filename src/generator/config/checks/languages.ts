import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { type Language, locales } from '#contract/locales.ts'
import { packageRoot } from '#generator/build/paths.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { anyOf } from '#generator/config/wording.ts'

const code = (language: Language) => locales[language].wire

export function* checkLanguages({ config, error, warning }: Draft): Iterable<Fault> {
  const { languages = [], defaultLanguage } = config
  if (defaultLanguage && languages.length > 0 && !languages.includes(defaultLanguage)) {
    yield error(
      ['defaultLanguage'],
      `defaultLanguage is "${code(defaultLanguage)}", which is not in languages. ` +
        `Add it there, or use ${anyOf(languages.map(code))}.`,
    )
  }
  for (const [index, language] of languages.entries()) {
    if (existsSync(join(packageRoot, 'src/locales', language))) continue
    yield warning(
      ['languages', index],
      `languages has "${code(language)}", which has no translation yet and shows in English. ` +
        `Add src/locales/${language}/, or give the wording under messages.`,
    )
  }
}
