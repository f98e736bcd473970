import { globSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { commands } from '#cli/commands.ts'
import { clientParts } from '#contract/component.ts'
import { flags } from '#contract/flags.ts'
import { homeAliases, routes } from '#contract/routes.ts'
import { parts } from '#contract/styles.ts'
import { messagesFor } from '#generator/build/messages.ts'
import { brandSchema, follow, marketFormat } from '#generator/config/schema.ts'
import { publicTokens } from '#generator/theme/stylesheet-names.ts'
import { packageRoot } from '#integration/paths.ts'
import { operations } from '#sandbox/http/document.ts'

const filesOf = (pattern) => globSync(join(packageRoot, pattern))

async function commandNames() {
  const names = []
  for (const [name, { load }] of Object.entries(commands)) {
    const { flags } = (await load()).command
    names.push(name, ...Object.keys(flags).map((flag) => `${name} --${flag}`))
  }
  return names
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
function storedKeys() {
  const head = filesOf('src/shell/head/*.ts')
    .map((file) => readFileSync(file, 'utf8'))
    .join('')
  const read = filesOf('src/{core,parts,features,shell}/**/*.ts').flatMap((file) => {
    const code = readFileSync(file, 'utf8')
    return Array.from(
      code.matchAll(/deviceStorage\.get\((?:'([^']+)'|(\w+))/g),
      ([, key, name]) => {
        return key ?? new RegExp(`const ${name} = [^'\`\\n]*['\`]([^'\`$]+)`).exec(code)?.[1] ?? []
      },
    ).flat()
  })
  return [...read, ...Array.from(head.matchAll(/read\('(\w+)'\)/g), ([, key]) => key)]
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
    part: parts,
    token: publicTokens,
    stored: storedKeys(),
    client: Object.values(clientParts).flat(),
  }
  const all = Object.entries(kinds).flatMap(([kind, names]) => names.map((it) => `${kind} ${it}`))
  return [...new Set(all)].sort()
}
