import { remembered } from '#generator/emit/remembered.ts'
import type { Shipping } from './files.ts'
import type { FileKind } from './values.ts'

/** For a kind of file that is the same in every language, so that a build does the work once. */
export function oncePerBuild<Result>(ship: (file: string, shipping: Shipping) => Result) {
  const builds = new WeakMap<Shipping['add'], Map<string, Result>>()
  return (file: string, _kind: FileKind, shipping: Shipping) => {
    const byFile = remembered(builds, shipping.add, () => new Map<string, Result>())
    return remembered(byFile, file, () => ship(file, shipping))
  }
}
