import { homeAliases } from '#contract/routes.ts'
import { routes } from '#routes'

const visitors = { player: 'Anyone signed in', member: 'Members', agent: 'Agents' }
const code = (text) => `\`${text}\``

function row([name, route]) {
  const { path, aliases = [], access, smoke, category, flag, handoff, indexed = true } = route
  const others = name === 'home' ? homeAliases : aliases
  return [
    [path, ...others].map((each) => code(`/m/${each}`)).join(', '),
    code(name),
    visitors[access ?? smoke?.as] ?? 'Anyone',
    [category, flag].filter(Boolean).map(code).join(', '),
    handoff ? 'Yes' : '',
    indexed && !access ? 'Yes' : '',
  ]
}

/** docs/routes.md, before it is formatted. */
export function routeTable() {
  const head = ['Paths', 'Name', 'For', 'Needs', 'Hand-off', 'Indexed']
  const rows = [head, head.map(() => '---'), ...Object.entries(routes).map(row)]
  return `# Routes

<!-- Written by "npm run generate", from each feature.ts. -->

This page lists every screen's address. Where a row has several paths, the others lead to the first.

- **For** says who may open it. A guest who may not is asked to log in, and is then brought back.
- **Needs** names a game category or a [feature flag](config.md#flags). A brand without it does not
  get the screen.
- **Hand-off** says that a brand can [replace the screen](platform.md) with its platform's own page,
  by giving an address for that name in \`handoffs\`.
- **Indexed** says that the page is in the sitemap of a brand that search engines may list.

${rows.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}
`
}
