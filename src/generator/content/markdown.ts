import { Marked } from 'marked'
import type { Prose } from '#contract/content.ts'
import { InputError } from '#contract/input-error.ts'
import { formatFault } from '#generator/config/fault.ts'
import { readText } from '#generator/config/text.ts'
import { escapeHtml } from '#generator/emit/html.ts'
import type { FileHandler } from './files.ts'

const marked = new Marked({ renderer: { html: ({ text }) => escapeHtml(text) } })

export const handler: FileHandler = {
  async check({ file }) {
    const text = await readText(file)
    return typeof text === 'string' ? [] : [text]
  },
  async ship(file): Promise<Prose> {
    const text = await readText(file)
    if (typeof text !== 'string') throw new InputError(formatFault(text))
    const tokens = marked.lexer(text)
    const heading = tokens.find((token) => token.type === 'heading')
    return {
      title: heading && 'text' in heading ? heading.text : undefined,
      html: marked.parser(tokens),
    }
  },
}
