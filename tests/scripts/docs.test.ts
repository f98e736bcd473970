import { existsSync, globSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse } from 'jsonc-parser'
import { marked } from 'marked'
import { describe, expect, test } from 'vitest'
import { commands } from '#cli/commands.ts'
import { conform } from '#generator/config/conform.ts'
import { formatFault } from '#generator/config/fault.ts'
import { normalise } from '#generator/config/normalise.ts'
import { parse as parseConfig } from '#generator/config/parse.ts'
import { brandFormat, brandSchema, marketFormat } from '#generator/config/schema.ts'
import { anchorName } from '#generator/content/markdown-html.ts'
import { packageRoot } from '#integration/paths.ts'

const pages = globSync(['*.md', 'docs/*.md'], { cwd: packageRoot })

function tokensOf(page, ...types) {
  const found = []
  marked.walkTokens(marked.lexer(readFileSync(join(packageRoot, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token)
  })
  return found
}

function leadsSomewhere(page, href) {
  const [path, anchor] = href.split('#')
  const target = path ? join(dirname(page), path) : page
  if (!existsSync(join(packageRoot, target))) return false
  return !anchor || tokensOf(target, 'heading').some(({ text }) => anchorName(text) === anchor)
}

/** An example of keys or of sections as a whole file, or nothing if it shows something else. */
function configIn(text) {
  const value = parse(text.startsWith('"') ? `{${text}}` : text, [], { allowTrailingComma: true })
  if (value.type || Array.isArray(value)) return { home: { sections: [value].flat() } }
  return Object.keys(value).some((key) => key in brandSchema.properties) ? value : undefined
}

describe.each(pages)('%s', (page) => {
  test('has no dead link', () => {
    const links = tokensOf(page, 'link', 'image').map(({ href }) => href)
    expect(links.filter((it) => !URL.canParse(it) && !leadsSomewhere(page, it))).toEqual([])
  })

  test('shows only commands and flags that exist', async () => {
    const code = tokensOf(page, 'code', 'codespan').map(({ text }) => text)
    const unknown = []
    for (const [line, name, rest] of code.join('\n').matchAll(/npx lobbykit (\w+)([^#\n]*)/g)) {
      const flags = (await commands[name]?.load())?.command.flags
      const given = Array.from(rest.matchAll(/ --([\w-]+)/g), ([, flag]) => flag)
      if (!flags || given.some((flag) => !(flag in flags) && flag !== 'help')) unknown.push(line)
    }
    expect(unknown).toEqual([])
  })

  test('has examples that the schemas accept', () => {
    const examples = tokensOf(page, 'code').filter(({ lang }) => /^jsonc?$/.test(lang))
    const faults = []
    for (const config of examples.flatMap(({ text }) => configIn(text) ?? [])) {
      const format = Array.isArray(config.rules) ? marketFormat : brandFormat
      const { root } = parseConfig(page, JSON.stringify(config))
      faults.push(...conform(normalise(root, format.schema, faults), format))
    }
    expect(faults.map(formatFault)).toEqual([])
  })
})
