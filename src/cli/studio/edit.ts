import { applyEdits, findNodeAtLocation, modify, parseTree } from 'jsonc-parser'
import { locales } from '#contract/locales.ts'
import type { Changes } from '#contract/studio.ts'

/** The path as this file spells it, since keys are accepted in any letter case. */
function spelledPath(text: string, path: string[]): string[] {
  const root = parseTree(text, [], { allowTrailingComma: true })
  return path.reduce<string[]>((found, key) => {
    const keys =
      root && findNodeAtLocation(root, found)?.children?.map((pair) => pair.children?.[0]?.value)
    const spelling = keys?.find((each) => String(each).trim().toLowerCase() === key.toLowerCase())
    return found.concat(spelling ?? key)
  }, [])
}

function setValue(text: string, path: string[], value: unknown): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  '
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length, eol: '\n' }
  const where = spelledPath(text, path)
  const root = parseTree(text, [], { allowTrailingComma: true })
  // A value that is there is replaced in place; only a new key needs laying out.
  const isThere = root && findNodeAtLocation(root, where)
  return applyEdits(text, modify(text, where, value, isThere ? {} : { formattingOptions }))
}

/** The file's text with the changes made, and its comments, order and other keys as they were. */
export function editBrandText(text: string, { name, theme, languages, features }: Changes): string {
  const codes = languages?.map((tag) => locales[tag].code.toUpperCase())
  const edits: [string[], unknown][] = [
    [['name'], name],
    ...Object.entries({ theme, features }).flatMap(([group, values]) =>
      Object.entries(values ?? {}).map(([key, value]): [string[], unknown] => [
        [group, key],
        value,
      ]),
    ),
    [['languages'], codes],
    // Always written with the list, because a base may name another default.
    [['defaultLanguage'], codes?.[0]],
  ]
  return edits.reduce(
    (edited, [path, value]) => (value === undefined ? edited : setValue(edited, path, value)),
    text,
  )
}
