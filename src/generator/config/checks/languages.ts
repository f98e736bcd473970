import { type Language, locales } from '#contract/locales.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { anyOf } from '#generator/config/wording.ts'

const code = (language: Language) => locales[language].wire

export function* checkLanguages({ config, error }: Draft): Iterable<Fault> {
  const { languages = [], defaultLanguage } = config
  if (defaultLanguage && languages.length > 0 && !languages.includes(defaultLanguage)) {
    yield error(
      ['defaultLanguage'],
      `defaultLanguage is "${code(defaultLanguage)}", which is not in languages. ` +
        `Add it there, or use ${anyOf(languages.map(code))}.`,
    )
  }
}
