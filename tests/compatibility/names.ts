import { globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import ts from 'typescript'
import { commands } from '#cli/commands.ts'
import { clientParts } from '#contract/component.ts'
import { SITE_EVENT } from '#contract/events.ts'
import { flags } from '#contract/flags.ts'
import { groups } from '#contract/groups.generated.ts'
import { homeAliases, routes } from '#contract/routes.ts'
import { parts } from '#contract/styles.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { brandSchema, follow, marketFormat } from '#generator/config/schema.ts'
import { publicTokens } from '#generator/theme/stylesheet-names.ts'
import { declared } from '#integration/features.ts'
import { packageRoot } from '#integration/paths.ts'
import { components, operations } from '#sandbox/http/document.ts'

const filesOf = (pattern) => globSync(join(packageRoot, pattern))

async function commandNames() {
  const names = []
  for (const [name, { load }] of Object.entries(commands)) {
    const { flags, args = '' } = (await load()).command
    // In `export|import <id>`, the words outside brackets are typed as they stand.
    const subcommands = /^[\w|]+/.exec(args)?.[0].split('|') ?? []
    const words = [...subcommands, ...Object.keys(flags).map((flag) => `--${flag}`)]
    names.push(name, ...words.map((word) => `${name} ${word}`))
  }
  return names
}

/** Each field of a gateway's schema, and each choice that it offers. */
function fieldsOf(schema, path, within = []) {
  if (schema.$ref) {
    const name = basename(schema.$ref)
    return within.includes(name) ? [] : fieldsOf(components.schemas[name], path, [...within, name])
  }
  const { properties = {}, additionalProperties: others, items, allOf = [], anyOf = [] } = schema
  const children = Object.entries({ ...properties, ...(others && { '*': others }) })
  return [
    ...(schema.enum ?? []).map((choice) => `${path} = ${choice}`),
    ...children.flatMap(([key, child]) => [
      `${path}.${key}`,
      ...fieldsOf(child, `${path}.${key}`, within),
    ]),
    ...[...allOf, ...anyOf, ...(items ? [items] : [])].flatMap((it) => fieldsOf(it, path, within)),
  ]
}

function gatewayFields({ operationId: id, parameters, requestBody, responses }) {
  const inBody = (body, path) =>
    Object.values(body?.content ?? {}).flatMap(({ schema }) => fieldsOf(schema, path))
  const failure = components.responses[basename(responses.default.$ref)]
  return [
    ...parameters
      .filter(({ name }) => name)
      .flatMap(({ name, in: place, schema }) =>
        fieldsOf({ properties: { [name]: schema } }, `${id} ${place}`),
      ),
    ...inBody(requestBody, `${id} body`),
    ...inBody(responses[200], `${id} answer`),
    ...inBody(failure, '* failure'),
  ]
}

const parse = (file) =>
  ts.createSourceFile(file, readFileSync(join(packageRoot, file), 'utf8'), ts.ScriptTarget.Latest)

/** The properties and methods that a type declares, at any depth. */
function membersOf(node, path) {
  const isMember = ts.isTypeElement(node) && node.name
  const own = isMember ? `${path}.${node.name.text}` : path
  const names = isMember ? [own] : []
  ts.forEachChild(node, (child) => void names.push(...membersOf(child, own)))
  return names
}

const isExported = (node) =>
  node.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.ExportKeyword)

/** The types and functions that a file exports, with their members. */
function exportsOf(file) {
  return parse(file)
    .statements.filter((node) => node.name && isExported(node))
    .flatMap((node) => [node.name.text, ...membersOf(node, node.name.text)])
}

const typeIn = (file, type) => parse(file).statements.find(({ name }) => name?.text === type)

function eventNames() {
  const union = typeIn('src/contract/events.ts', 'SiteEvent')
  return union.type.types.flatMap((event) => {
    const { literal } = event.members.find(({ name }) => name.text === 'name').type
    return membersOf(event, literal.text)
  })
}

/** Each key, and each choice that it offers. */
function keysOf(schema, path = '') {
  const { properties = {}, items, additionalProperties, propertyNames, ...own } = follow(schema)
  // Listed once each: an environment repeats every key, and flags and languages are kinds of their own.
  if (['environment', 'features', 'language'].includes(own.definition)) return [path]
  const inner = (key) => (path ? `${path}.${key}` : key)
  return [
    ...(path ? [path] : []),
    ...(own.enum ?? []).map((choice) => `${path} = ${choice}`),
    ...Object.entries(properties).flatMap(([key, child]) => keysOf(child, inner(key))),
    ...(own.then ? keysOf(own.then, path) : []),
    ...(own.allOf ?? []).flatMap(({ then }) => keysOf(then, inner(then.properties.type.const))),
    ...(items ? keysOf(items, path) : []),
    ...(additionalProperties ? keysOf(additionalProperties, inner('*')) : []),
  ]
}

/** With their placeholders, since an override that uses a lost one is refused. */
function messageNames() {
  return Object.entries(messagesFor({ messages: {} }, 'en')).flatMap(([form, text]) => {
    const key = form.replace(/_(one|other)$/, '_*')
    return [key, ...Array.from(text.matchAll(/\{\{\s*(\w+)/g), ([, name]) => `${key} {{${name}}}`)]
  })
}

/** What the site's code reads from `localStorage`, with a named key followed to its text. */
export function storedKeys() {
  const textOf = (file) => readFileSync(file, 'utf8')
  const head = filesOf('src/shell/head/*.ts').map(textOf).join('')
  const shared = filesOf('src/contract/*.ts').map(textOf).join('')
  const read = filesOf('src/{core,parts,features,shell}/**/*.{ts,tsx}').flatMap((file) => {
    const code = textOf(file)
    return Array.from(
      code.matchAll(/deviceStorage\.get\((?:'([^']+)'|(\w+))/g),
      ([, key, name]) => {
        const named = new RegExp(`const ${name} = [^'\`\\n]*['\`]([^'\`$]+)`)
        const isImported = new RegExp(`import \\{[^}]*\\b${name}\\b(?<! as ${name})`).test(code)
        return key ?? named.exec(isImported ? shared : code)?.[1] ?? []
      },
    ).flat()
  })
  const inHead = Array.from(head.matchAll(/read\('(\w+)'\)/g), ([, key]) => key)
  return [...new Set([...read, ...inHead])].sort()
}

/** Every name that docs/compatibility.md calls public, as `<kind> <name>`, sorted. */
export async function publicNames() {
  const paths = Object.values(routes).flatMap(({ path, aliases = [] }) => [path, ...aliases])
  const kinds = {
    command: await commandNames(),
    brand: keysOf(brandSchema),
    market: keysOf(marketFormat.schema),
    profile: filesOf('markets/*.json').map((file) => basename(file, '.json')),
    flag: Object.keys(flags),
    language: brandSchema.definitions.language.enum,
    message: messageNames(),
    route: [...paths, ...homeAliases].map((path) => `/m/${path}`),
    operation: operations.map(
      ({ operationId, method, path }) => `${operationId} ${method} ${path}`,
    ),
    field: operations.flatMap(gatewayFields),
    refusal: operations.flatMap(({ operationId, 'x-errors': codes = {} }) =>
      Object.keys(codes).map((code) => `${operationId} ${code}`),
    ),
    group: Object.keys(groups),
    adapter: exportsOf('src/contract/adapter.ts').filter(
      (it) => !/^Adapte(dCall|rBundle)/.test(it),
    ),
    event: [SITE_EVENT, ...eventNames()],
    consent: membersOf(typeIn('src/features/tracking/external.ts', 'ConsentCalls'), 'lobbykit'),
    screen: Object.keys(routes),
    menu: Object.keys(declared.menu),
    part: parts,
    token: publicTokens,
    stored: storedKeys(),
    client: [
      ...Object.values(clientParts).flat(),
      ...exportsOf('src/features/component/client.d.ts'),
      ...membersOf(typeIn('src/features/component/client.d.ts', 'Look'), 'Button'),
    ],
  }
  const all = Object.entries(kinds).flatMap(([kind, names]) => names.map((it) => `${kind} ${it}`))
  return [...new Set(all)].sort()
}
