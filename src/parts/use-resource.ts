import { useEffect } from 'react'
import type { Snapshot } from '#contract/lobby.ts'
import { page } from '#core/page.ts'
import type { PagedResource } from '#core/paged-resource.ts'
import type { Resource, ResourceState } from '#core/resource.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { useAtom } from './use-atom.ts'

export interface Loaded<Data> extends ResourceState<Data> {
  reload(): Promise<void>
  /** Of a paged resource, for its `WindowedList`. */
  onNear?: PagedResource<Data>['onNear']
}

interface Options<Data> {
  /** Shown until the gateway answers: a part of the snapshot. */
  built?: Data
  /** For a paged resource, how many pages to show. */
  pages?: number
  /** False holds the load back, as for a section that the player is nowhere near. */
  enabled?: boolean
}

/** Loads a resource, and keeps it up to date while the view is on screen. */
export function useResource<Data>(
  resource: Resource<Data> | PagedResource<Data>,
  { built, pages, enabled = true }: Options<Data> = {},
): Loaded<Data> {
  const state = useAtom(resource.$state)
  // While hydrating, stores still give their built values, which may name the wrong resource.
  const hydrated = useHydrated()
  useEffect(() => {
    if (!hydrated || !enabled) return
    resource.ensure(pages)
    return resource.watch()
  }, [resource, hydrated, enabled, pages])
  const { reload, onNear }: Partial<PagedResource<Data>> & Resource<Data> = resource
  return { ...state, data: state.data === undefined ? built : state.data, reload, onNear }
}

/** A part of the public lobby as it was at build time. */
export function snapshot<Key extends keyof Snapshot>(key: Key): Snapshot[Key] {
  return page().snapshot[key]
}
