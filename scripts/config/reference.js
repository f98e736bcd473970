import { categoryNames } from '#contract/categories.ts'
import { flags } from '#contract/flags.ts'
import { locales } from '#contract/locales.ts'

const MARKER = '<!-- The rest is written by scripts/generate-config.js. -->'
const UNPADDED =
  '<!-- biome-ignore format: with padded cells, one new row would change them all -->'

const code = (value) => `\`${value}\``
const codes = (values) => values.map(code).join(', ')
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].reduce(
    (text, cells) => `${text}\n| ${cells.join(' | ')} |`,
    `${UNPADDED}\n`,
  )

const definitionNames = {
  language: '[language](#languages)',
  category: '[category](#categories)',
  features: 'true or false, by [flag](#flags)',
  colourTokens: 'colours, by [token](theming.md)',
}
const typeNames = { string: 'text', boolean: 'true or false', array: 'list', object: 'object' }

function valueName(node) {
  const name = node.$ref?.split('/').at(-1)
  if (name) return definitionNames[name] ?? name.replace(/[A-Z]/g, ' $&').toLowerCase()
  if (node.enum) return codes(node.enum)
  if (node.type === 'array') return `list: ${valueName(node.items)}`
  if (node.type === 'integer') return `${node.minimum} to ${node.maximum}`
  return [node.type]
    .flat()
    .map((type) => typeNames[type])
    .join(' or ')
}

function keyRows({ properties = {} }, prefix = '') {
  return Object.entries(properties).flatMap(([key, node]) => [
    [code(prefix + key), valueName(node), codes([node.default ?? []].flat()), node.description],
    ...keyRows(node, `${prefix}${key}.`),
  ])
}

/** The page's own opening, followed by fresh tables. */
export function reference(schema, page) {
  const english = new Intl.DisplayNames('en', { type: 'language' })
  const flagRows = Object.entries(flags).map(([name, flag]) => [
    code(name),
    flag.default ? 'on' : 'off',
    flag.description,
  ])
  const languageRows = Object.entries(locales).map(([tag, locale]) => [
    codes(new Set([...(locale.aliases ?? []), locale.code, tag.toLowerCase()]).values().toArray()),
    english.of(tag.split('-')[0]),
    locale.name,
    code(tag),
    code(locale.wire),
    locale.dir,
  ])
  const blocks = [
    page.split(MARKER)[0].trimEnd(),
    MARKER,
    '## Keys',
    table(['Key', 'Value', 'Default', 'Meaning'], keyRows(schema)),
    '## Flags',
    table(['Flag', 'Default', 'Switches'], flagRows),
    '## Languages',
    table(
      ['Codes, in any case', 'Language', 'Shown as', 'Tag', 'Wire code', 'Direction'],
      languageRows,
    ),
    '## Categories',
    `In their default order: ${codes(categoryNames)}.`,
  ]
  return `${blocks.join('\n\n')}\n`
}
