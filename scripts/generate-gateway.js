// Joins schemas/gateway/*.yaml into one OpenAPI document, and writes its types and the sandbox's copy.
// With --check it writes nothing, and fails if any of them is out of date.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import openapiTypes, { astToString } from 'openapi-typescript'
import { parse, stringify } from 'yaml'
import { callsOf, declared, sectionsOn } from '#integration/features.ts'

const at = (path) => new URL(`../${path}`, import.meta.url)
const read = (path) => readFileSync(at(path), 'utf8')
const ref = (path) => ({ $ref: `#/components/${path}` })
const notice = 'Generated from schemas/gateway/ by `npm run generate`. Do not edit.'
const tokens = [{ token: [] }, { queryToken: [] }]
const security = { none: [], optional: [{}, ...tokens], required: tokens }

function fail(message) {
  console.error(message)
  process.exit(1)
}

/** The routes whose features say that they make a call, or `all`. */
function screensOf(id) {
  const makes = (user) => callsOf(user).includes(id)
  if (declared.site.some(makes)) return ['all']
  const routes = Object.entries(declared.routes)
  // The sections that a brand can list count as home's.
  const listed = Object.values(declared.sections).filter(({ schema }) => schema)
  return routes.flatMap(([name, route]) =>
    [route, ...sectionsOn(route), ...(name === 'home' ? listed : [])].some(makes) ? name : [],
  )
}

function mayBeNull({ type = [], $ref }) {
  return $ref ? mayBeNull(components.schemas[$ref.split('/').at(-1)]) : type.includes('null')
}

/** Spells out the shorthands that CONTRIBUTING.md lists, as plain OpenAPI. */
function expand(source, area) {
  const { 'x-query': query, 'x-body': body, 'x-form': form, 'x-value': value, ...rest } = source
  const { 'x-token': token = 'none', 'x-group': group = [], parameters = [], ...operation } = rest
  const type = form ? 'application/x-www-form-urlencoded' : 'application/json'
  const envelope = {
    type: 'object',
    required: value && !mayBeNull(value) ? ['success', 'value'] : ['success'],
    properties: { success: { const: true }, ...(value && { value }) },
  }
  return {
    ...operation,
    'x-screens': screensOf(operation.operationId),
    tags: [area].concat(group),
    security: security[token],
    parameters: [
      ref('parameters/Merchant'),
      ref('parameters/Language'),
      ...parameters,
      ...Object.entries(query?.properties ?? {}).map(([name, { description, ...schema }]) => {
        return { name, in: 'query', required: query.required?.includes(name), description, schema }
      }),
    ],
    requestBody: (body ?? form) && {
      required: true,
      content: { [type]: { schema: body ?? form } },
    },
    responses: {
      200: { description: 'Done.', content: { 'application/json': { schema: envelope } } },
      default: ref('responses/Failure'),
    },
  }
}

function faultOf(operation, path) {
  if (!operation.operationId || !operation.summary) return 'needs an operationId and a summary'
  if (!['specification', 'lobbykit'].includes(operation['x-origin'])) {
    return 'needs x-origin: specification or lobbykit'
  }
  if (operation['x-origin'] === 'specification' && !operation['x-specified']) {
    return 'has its path from the specification, so it needs x-specified: true'
  }
  if (!screensOf(operation.operationId).length) return 'must be in the calls of some feature.ts'
  if (!security[operation['x-token'] ?? 'none']) return 'needs x-token: optional or required'
  if (!/^\/wps\/[^{]+$/.test(path)) return 'must be under /wps/, with parameters in the query'
}

const { components, ...head } = parse(read('schemas/gateway/base.yaml'))
const document = { ...head, paths: {}, components }
const endpoints = []
const owners = new Map()

function claim(name, file) {
  if (owners.has(name)) fail(`${file}: ${name} is already defined in ${owners.get(name)}.`)
  owners.set(name, file)
}

for (const name of Object.keys(components.schemas)) claim(`schema ${name}`, 'base.yaml')
for (const name of readdirSync(at('schemas/gateway')).sort()) {
  if (name === 'base.yaml' || !name.endsWith('.yaml')) continue
  const file = `schemas/gateway/${name}`
  const { paths = {}, schemas = {} } = parse(read(file))
  for (const name of Object.keys(schemas)) claim(`schema ${name}`, file)
  Object.assign(components.schemas, schemas)
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      const endpoint = `${method.toUpperCase()} ${path}`
      const fault = faultOf(operation, path)
      if (fault) fail(`${file}: ${endpoint} ${fault}.`)
      claim(endpoint, file)
      claim(`operation ${operation.operationId}`, file)
      document.paths[path] ??= {}
      document.paths[path][method] = expand(operation, name.replace('.yaml', ''))
      endpoints.push(`    ${operation.operationId}: "${endpoint}";\n`)
    }
  }
}

const yaml = stringify(document, { aliasDuplicateObjects: false, lineWidth: 100 })
// The endpoints table stands in for `paths`, which spends ten lines on each unused method.
const kept = (await openapiTypes(parse(yaml), { defaultNonNullable: false })).filter((node) =>
  ['components', 'operations'].includes(node.name?.escapedText),
)
// An entry a line, so that changes to two calls merge.
const lines = (record) =>
  `{\n${Object.entries(record)
    .map((entry) => entry.map((part) => JSON.stringify(part)).join(':'))
    .join(',\n')}\n}`
const { schemas, responses } = components
const operations = Object.values(document.paths).flatMap(Object.values)
const groups = {}
for (const { operationId, tags } of operations) {
  for (const tag of tags) groups[tag] = [...(groups[tag] ?? []), operationId]
}
const sharedRefusals = Object.entries(responses.Failure['x-errors'])
  .filter(([, meaning]) => /^(400|403|413)\./.test(meaning))
  .map(([code]) => code)
// A call without a session moves no money, and has no session to end.
const refusals = Object.fromEntries(
  operations
    .filter((operation) => operation.security.length > 0 && operation['x-errors'])
    .map((operation) => [operation.operationId, Object.keys(operation['x-errors'])]),
)
const outputs = {
  'src/contract/refusals.generated.ts': `// ${notice}\nexport const sharedRefusals = ${JSON.stringify(sharedRefusals)}\n\nexport const refusals: Record<string, string[]> = ${lines(refusals)}\n`,
  'src/contract/groups.generated.ts': `// ${notice}\nimport type { OperationId } from './gateway.ts'\n\nexport const groups: Record<string, OperationId[]> = ${lines(groups)}\n`,
  'src/sandbox/http/document.generated.json': `{"paths":${lines(document.paths)},"components":{"schemas":${lines(schemas)},"responses":${lines(responses)}}}\n`,
  'schemas/gateway.openapi.yaml': `# ${notice}\n${yaml}`,
  'src/contract/gateway.generated.ts': `// ${notice}\nexport interface endpoints {\n${endpoints.join('')}}\n${astToString(kept)}`,
}

for (const [path, text] of Object.entries(outputs)) {
  if (existsSync(at(path)) && read(path) === text) continue
  if (process.argv.includes('--check')) fail(`${path} is out of date. Run \`npm run generate\`.`)
  writeFileSync(at(path), text)
}
