import type { BrandFile } from '#contract/brand-file.generated.ts'
import type { Market } from '#generator/markets/profile.ts'
import { errorAt, type Fault, type Place } from './fault.ts'
import { asWritten, find, merge, type Node, nearest, type Path, toPlain } from './tree.ts'
import { keyName } from './wording.ts'

/** One brand with its bases and environment merged, before the checks across keys. */
export interface Draft {
  id: string
  file: string
  /** Only the values that passed the schema. */
  config: BrandFile
  /** The profile that `config.market` names, once it has been read. */
  market?: Market
  /** The names under `environments`. */
  environments: string[]
  /** The one of them that applies, with what it says itself. */
  environment?: { name: string; config: BrandFile }
  /** Where a value was written, or else the object that lacks it. */
  at(path: Path): Place
  /** Whether a value was written, even a refused one: that needs no second fault. */
  has(path: Path): boolean
  /** Whether a value, or an item in it, was refused, so that `config` tells half the story. */
  refused(path: Path): boolean
  error(path: Path, message: string): Fault
  warning(path: Path, message: string): Fault
  /** A fault in another file, with the path of the value that names that file. */
  about(path: Path, fault: Fault): Fault
}

/** Finds the faults of one concern that the schema cannot see. */
export type Check = (draft: Draft) => Iterable<Fault> | AsyncIterable<Fault>

export function createDraft(id: string, file: string, merged: Node, env?: string): Draft {
  const overrides = env === undefined ? undefined : find(merged, ['environments', env])
  const root =
    overrides && !overrides.refused ? { ...merge(merged, overrides), at: merged.at } : merged
  const named = find(merged, ['environments'])?.value
  const at = (path: Path) => nearest(root, path).at
  const refused = (path: Path) => {
    const value = find(root, path)?.value
    if (Array.isArray(value) && value.some((item) => item.refused)) return true
    return path.some((_, depth) => find(root, path.slice(0, depth + 1))?.refused)
  }
  /** Checks count a list's items without the refused ones, and its reader counts them all. */
  function renumbered(path: Path, message: string): string {
    const item = path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1)
    return message.replace(keyName(item), () => keyName(asWritten(root, item)))
  }
  const error = (path: Path, message: string) =>
    errorAt(at(path), renumbered(path, message), asWritten(root, path))
  return {
    id,
    file,
    config: toPlain(root) as BrandFile,
    environments: named instanceof Map ? [...named.keys()] : [],
    ...(env &&
      overrides && { environment: { name: env, config: toPlain(overrides) as BrandFile } }),
    at,
    refused,
    has: (path) => find(root, path) !== undefined || refused(path),
    error,
    warning: (path, message) => ({ ...error(path, message), severity: 'warning' }),
    about: (path, fault) => ({ path: asWritten(root, path), ...fault }),
  }
}
