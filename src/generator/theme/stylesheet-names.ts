import type { Node, Root } from 'postcss'
import { parts, styleTokens } from '#contract/styles.ts'
import { type Fault, warningAt } from '#generator/config/fault.ts'
import { closest, quote } from '#generator/config/wording.ts'
import { colourTokens } from './tokens.ts'

export const publicTokens = [
  ...colourTokens.map((name) => `--color-${name}`),
  ...styleTokens.map((name) => `--${name}`),
]

type Use = [name: string, node: Node]

function unknown(uses: Use[], known: string[], kind: string): Fault[] {
  return uses
    .filter(([name]) => !known.includes(name))
    .map(([name, node]) => {
      const likely = closest(name, known)
      const fix = likely ? `Did you mean ${quote(likely)}?` : 'docs/theming.md lists them.'
      const { line, column } = node.positionBy({ word: name })
      const at = { file: node.source?.input.file ?? '', line, column }
      return warningAt(at, `${quote(name)} is not ${kind}. ${fix}`)
    })
}

/** Warns of parts and tokens that the site lacks, since a browser would say nothing. */
export function unknownNames(roots: Root[]): Fault[] {
  const selected: Use[] = []
  const read: Use[] = []
  const set: Use[] = []
  const registered: string[] = []
  const found = (text: string, pattern: RegExp, node: Node) =>
    Array.from(text.matchAll(pattern), ([, name = '']): Use => [name, node])
  for (const root of roots) {
    root.walk((node) => {
      if (node.type === 'atrule' && node.name === 'property') registered.push(node.params)
      if (node.type === 'rule') {
        selected.push(...found(node.selector, /\[\s*data-part\s*~?=\s*["']?([\w-]+)/g, node))
      }
      if (node.type !== 'decl') return
      read.push(...found(node.value, /var\(\s*(--[\w-]+)/g, node))
      if (node.prop.startsWith('--')) set.push([node.prop, node])
    })
  }
  const namesOf = (uses: Use[]) => uses.map(([name]) => name)
  // A brand's own property that nothing reads is harmless, unless it was meant to be one of ours.
  const suspect = set.filter(([name]) => closest(name, publicTokens))
  return [
    ...unknown(selected, parts, 'a data-part'),
    ...unknown(read, [...publicTokens, ...registered, ...namesOf(set)], 'a token'),
    ...unknown(suspect, [...publicTokens, ...namesOf(read)], 'a token'),
  ]
}
