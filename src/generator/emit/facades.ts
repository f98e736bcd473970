import { assetsFolder } from '#integration/paths.ts'

/** A file that only passes on to another: the bundler leaves one for each entry that it merges. */
export interface Facade {
  target: string
  /** The target's name for each export. */
  exports: Map<string, string>
}

const passOn = /^(?:import|export\{([\w$, ]+)\}from)"\.\/([\w.~-]+)";?\s*$/
const reference = new RegExp(
  ` (src|component-url)="/${assetsFolder}/([\\w.~-]+)"(?: component-export="([\\w$]+)")?`,
  'g',
)

export function readFacade(code: string): Facade | undefined {
  const [, list, target] = passOn.exec(code) ?? []
  if (!target) return
  const pairs = (list?.split(',') ?? []).map((pair): [string, string] => {
    const [inner = '', outer = inner] = pair.split(' as ')
    return [outer, inner]
  })
  return { target, exports: new Map(pairs) }
}

/** Points scripts and islands at the code itself, saving a request each and a round trip. */
export function skipFacades(html: string, facadeOf: (name: string) => Facade | undefined): string {
  return html.replace(reference, (original, attribute: string, name: string, exported = '') => {
    const facade = facadeOf(name)
    if (!facade) return original
    const address = ` ${attribute}="/${assetsFolder}/${facade.target}"`
    if (attribute === 'src') return address
    const inner = facade.exports.get(exported)
    return inner ? `${address} component-export="${inner}"` : original
  })
}
