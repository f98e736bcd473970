import { Parser } from 'htmlparser2'

export interface Tag {
  /** Without its namespace prefix, as the attributes' names are. */
  name: string
  attributes: Record<string, string>
  parent?: Tag
  /** The text directly inside it. */
  text: string
  /** The opening tag as written, and where it starts. */
  source: string
  start: number
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1)

/** Expands the entities that the document declares, which the parser leaves as they are. */
function entityExpander(svg: string): (text: string) => string {
  // Illustrator keeps styles in them.
  const declared = svg.matchAll(/<!ENTITY\s+(\S+)\s+(["'])(.*?)\2/gs)
  const entities = new Map(declared.map(([, name, , value]) => [name, value]))
  return (text) => text.replace(/&([\w.-]+);/g, (whole, name) => entities.get(name) ?? whole)
}

/** An SVG's elements in order. Whether it is well formed is for the renderer to say. */
export function tagsOf(svg: string): Tag[] {
  const expand = entityExpander(svg)
  const tags: Tag[] = []
  let open: Tag | undefined
  const parser: Parser = new Parser(
    {
      onopentag(name, written) {
        const attributes = Object.fromEntries(
          Object.entries(written).map(([key, value]) => [localName(key), expand(value).trim()]),
        )
        // Straight after `<?…?>`, the parser's index is one short of the tag.
        const start = svg.indexOf('<', parser.startIndex)
        const source = svg.slice(start, parser.endIndex + 1)
        open = { name: localName(name), attributes, parent: open, text: '', source, start }
        tags.push(open)
      },
      ontext(text) {
        if (open) open.text += expand(text)
      },
      onclosetag() {
        open = open?.parent
      },
    },
    { xmlMode: true },
  )
  parser.end(svg)
  return tags
}

/** The opening tag with these attributes set. One that it has keeps its prefix. */
export function withAttributes({ source, attributes }: Tag, values: Tag['attributes']): string {
  let changed = ''
  let reached = 0
  const parser: Parser = new Parser(
    {
      onattribute(name) {
        if (!Object.hasOwn(values, localName(name))) return
        changed += `${source.slice(reached, parser.startIndex)}${name}="${values[localName(name)]}"`
        reached = parser.endIndex
      },
    },
    { xmlMode: true },
  )
  parser.end(source)
  const added = Object.keys(values).filter((key) => !(key in attributes))
  const end = source.endsWith('/>') ? '/>' : '>'
  const rest = source.slice(reached, -end.length)
  return changed + rest + added.map((key) => ` ${key}="${values[key]}"`).join('') + end
}
