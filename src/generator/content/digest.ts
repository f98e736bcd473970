import { hash } from 'node:crypto'
import type { Brand } from '#contract/brand.ts'
import { fileDigest } from '#generator/incremental/tree.ts'
import { pathsOf, withImports } from './files.ts'
import { isFileKind, mapValuesAsync } from './values.ts'

/** A brand's content with a digest for each file's path. Equal ones give equal pages. */
export function digestedContent({ content }: Brand) {
  return mapValuesAsync(content, async (named) => {
    const { kind, value } = named
    if (!isFileKind(kind)) return value
    const files = await Promise.all(pathsOf(named).map((file) => withImports(kind, file)))
    const languages = typeof value === 'string' ? [] : Object.keys(value)
    const parts = JSON.stringify([languages, files.map((each) => each.map(fileDigest))])
    return `sha256 ${hash('sha256', parts).slice(0, 12)}`
  }) as Promise<Brand['content']>
}
