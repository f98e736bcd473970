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

const kind = (name) => `[${name}](content.md#values)`
const definitionNames = {
  language: '[language](#languages)',
  category: '[category](#categories)',
  features: 'true or false, by [flag](#flags)',
  colourTokens: 'colours, by [token](theming.md)',
  section: '[section](#sections)',
  routeName: '[route](routes.md) or slug',
  text: kind('text by language'),
  contentLink: kind('link'),
  moment: kind('date or time'),
  markdown: kind('Markdown file'),
  ...Object.fromEntries(['picture', 'tile', 'badge', 'icon'].map((it) => [it, kind('picture')])),
}
const typeNames = {
  string: 'text',
  boolean: 'true or false',
  array: 'list',
  object: 'object',
  integer: 'whole number',
  number: 'number',
}

const wordsOf = (name) => name.replace(/[A-Z]/g, ' $&').toLowerCase()

/** What a reference leads to, with the referring node's own keys on top. */
function target({ $ref, ...own }, root) {
  const steps = $ref.split('/').slice(1)
  return { ...steps.reduce((node, step) => node[step], root), ...own }
}

/** A node that borrows another key's schema, as if it were written out. */
const spelt = (node, root) =>
  node.$ref?.includes('/properties/') ? spelt(target(node, root), root) : node

/** The objects that lists and tables hold. Each gets a heading of its own. */
const itemsOf = ({ definitions }) =>
  Object.entries(definitions).filter(([, { properties, $comment }]) => properties && !$comment)

function valueName(node, root) {
  const name = node.$ref?.split('/').at(-1)
  if (name in definitionNames) return definitionNames[name]
  if (itemsOf(root).some(([item]) => item === name)) {
    return `[${wordsOf(name)}](#${wordsOf(name).replaceAll(' ', '-')})`
  }
  if (name) {
    const { enum: choices, type } = target(node, root)
    const isPlain = type === 'array' || choices?.length <= 12
    return isPlain ? valueName(target(node, root), root) : wordsOf(name)
  }
  if (node.enum) return codes(node.enum)
  if (node.type === 'array') return `list: ${valueName(node.items, root)}`
  if (node.type === 'integer') return `${node.minimum} to ${node.maximum}`
  const held = node.additionalProperties?.$ref && valueName(node.additionalProperties, root)
  if (held?.includes('](#')) return `object: ${held}`
  return [node.type]
    .flat()
    .map((type) => typeNames[type])
    .join(' or ')
}

const isOfSchedule = ({ $ref }) => $ref?.startsWith('#/definitions/schedule/')
const scheduleLine = 'the keys of a [schedule](#schedule)'

function keyRows({ properties = {}, required = [] }, root, prefix = '') {
  return Object.entries(properties).flatMap(([key, written]) => {
    if (isOfSchedule(written) || 'const' in written) return []
    const node = spelt(written, root)
    const usual = required.includes(key) ? 'Required' : codes([node.default ?? []].flat())
    return [
      [code(prefix + key), valueName(node, root), usual, node.description],
      ...keyRows(node, root, `${prefix}${key}.`),
      ...keyRows(node.items ?? {}, root, `${prefix}${key}[].`),
    ]
  })
}

function keyTable(node, root) {
  const rows = keyRows(node, root)
  return rows.length > 0 ? [table(['Key', 'Value', 'Default', 'Meaning'], rows)] : []
}

function itemBlocks([name, node], root) {
  const [first] = Object.keys(node.properties)
  const notes = [
    node.description,
    node.then && `Text alone stands for its ${code(first)}.`,
    Object.values(node.properties).some(isOfSchedule) && `It also takes ${scheduleLine}.`,
  ].filter(Boolean)
  const heading = wordsOf(name).replace(/^./, (letter) => letter.toUpperCase())
  return [`### ${heading}`, ...(notes.length > 0 ? [notes.join(' ')] : []), ...keyTable(node, root)]
}

function sectionBlocks(root) {
  const typeOf = (node) => node.properties.type.const
  return root.definitions.section.allOf
    .map(({ then }) => then)
    .sort((one, other) => typeOf(one).localeCompare(typeOf(other), 'en'))
    .flatMap((node) => [
      `### The ${code(typeOf(node))} section`,
      node.description,
      ...keyTable(node, root),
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
    ...keyTable(schema, schema),
    '## Items',
    ...itemsOf(schema).flatMap((item) => itemBlocks(item, schema)),
    '## Sections',
    `A [section](content.md#sections) is its name alone, or an object with that name as its \`type\`. Each also takes ${scheduleLine}.`,
    ...sectionBlocks(schema),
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
