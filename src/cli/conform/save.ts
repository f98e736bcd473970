import { realpathSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { openFile, textOf } from '#cli/edit/open-file.ts'
import { writeFiles } from '#cli/edit/write-files.ts'
import type { OperationId } from '#contract/gateway.ts'
import { InputError } from '#contract/input-error.ts'
import { expandLacks } from '#generator/config/calls.ts'
import type { Draft } from '#generator/config/draft.ts'
import { shortPath } from '#generator/config/fault.ts'
import { type LayerCache, readWithBases } from '#generator/config/layers.ts'
import { type Entry, isCommented, setList } from './edit-list.ts'
import { namesFor } from './lacks.ts'

/** A brand's `gateway.lacks` as its files hold it. Only the brand's own file is ever written. */
export async function openLacks({ file, config, environment, at }: Draft) {
  const layers: LayerCache = new Map()
  await readWithBases(file, layers)
  const own = openFile(file)
  const read = [...layers.keys()].map(openFile)
  // An environment with a platform of its own has a list of its own.
  const isApart = environment && (environment.config.gateway || environment.config.merchantCode)
  const path = [...(isApart ? ['environments', environment.name] : []), 'gateway', 'lacks']

  const kept = (config.gateway?.lacks ?? []).flatMap((name, index): Entry[] => {
    const { file: source, line = 0 } = at(['gateway', 'lacks', index])
    if (!isCommented(textOf(openFile(source)), line)) return []
    // The comment is only written where the list is copied from a base, or into an environment.
    return [{ name, comment: `kept off, as in ${basename(source)}` }]
  })
  const keptCalls = expandLacks(kept.map(({ name }) => name))

  function save(lacks: OperationId[]): void {
    const names = namesFor(lacks).filter((name) =>
      expandLacks([name]).some((id) => !keptCalls.includes(id)),
    )
    const content = setList(textOf(own), path, [...kept, ...names.map((name) => ({ name }))])
    // The brand's file may be a link to another folder.
    if (writeFiles(dirname(realpathSync(file)), [{ ...own, content }], read)) return
    throw new InputError(`Not saved: ${shortPath(file)} or a base changed meanwhile. Run it again.`)
  }

  return { keptCalls, save }
}
