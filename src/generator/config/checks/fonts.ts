import { existsSync } from 'node:fs'
import { locales } from '#contract/locales.ts'
import { messagesFor } from '#generator/build/messages.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { keyName } from '#generator/config/wording.ts'
import { filesNamed } from '#generator/content/files.ts'
import { inLanguage, valuesIn } from '#generator/content/values.ts'
import { alphabetOf, findGap } from '#generator/theme/font-coverage.ts'

/** Warns of each language that a font cannot write. `checkContent` reports a file that is no font. */
export async function* checkFonts(draft: Draft): AsyncIterable<Fault> {
  const { config } = draft
  if (!config.theme?.fonts) return
  const { readFont } = await import('#generator/theme/font-file.ts')
  const { languages = [], messages = {}, defaultLanguage = languages[0] ?? 'en' } = config
  const values = valuesIn(config).filter(({ kind }) => kind === 'font')
  for (const [role, list] of Map.groupBy(values, ({ path }) => path[2] ?? '')) {
    const path = ['theme', 'fonts', role]
    if (draft.refused(path)) continue
    const choices = list.map((value) => {
      const found = filesNamed(draft, value).filter(({ file }) => existsSync(file))
      return Object.fromEntries(found.map(({ language, file }) => [language ?? 'en', file]))
    })
    for (const language of languages) {
      const files = choices.map((choice) => inLanguage(choice, language, defaultLanguage))
      const fonts = await Promise.all(files.map((file) => file && readFont(file)))
      const faces = fonts.flatMap((font) => (typeof font === 'string' ? [] : font.face))
      if (faces.length < files.length) continue
      const gap = findGap(faces, alphabetOf(messagesFor({ messages }, language), language))
      if (!gap) continue
      const { cut, lacking } = gap
      const { wire } = locales[language]
      const weight = `weight ${[...new Set(cut.weights)].join(' to ')}${cut.isItalic ? ' italic' : ''}`
      const more = lacking.length > 6 ? ` and ${lacking.length - 6} more` : ''
      yield draft.warning(
        path,
        `${keyName(path)} lacks letters of ${wire} at ${weight}: ${lacking.slice(0, 6).join(' ')}${more}. ` +
          `The ${wire} pages do not use it, so that no word mixes two typefaces. List a file that has those letters too.`,
      )
    }
  }
}
