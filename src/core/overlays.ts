import { atom } from 'nanostores'
import type { NamesOf } from '#contract/feature.ts'
import { $layers, popLayers, pushLayer } from './navigation.ts'

export interface Question {
  title: string
  text?: string
  /** The label of the button that says yes. */
  action: string
  /** The label of the one that says no, for where "Cancel" could be read as yes. */
  dismiss?: string
  danger?: boolean
  /** A plain prompt, with nothing to cancel. */
  notice?: boolean
}

/** The overlays that any page can open by name: the shell's own, and those that features declare. */
export type OverlayName = 'confirm' | 'language' | 'menu' | NamesOf<'overlays'>

export type LoadView<Props = never> = () => Promise<(props: Props) => unknown>

export interface Overlay {
  id: number
  name: string
  /** Absent for a named overlay, whose view the host knows. */
  load?: LoadView
  props: object
  /** Its place in the stack, from 1. */
  layer: number
}

/** The open overlays, lowest first. Each has a history entry, so Back closes the top one. */
export const $overlays = atom<Overlay[]>([])

/** How many bot checks are running. Their widgets are in the page, which a modal makes inert. */
export const $widgets = atom(0)

let lastId = 0

$layers.listen((layers) => {
  if ($overlays.get().length > layers) $overlays.set($overlays.get().slice(0, layers))
})

async function open(overlay: Omit<Overlay, 'id' | 'layer'>): Promise<void> {
  await pushLayer((layer) => {
    if ($overlays.get().some(({ name }) => name === overlay.name)) return false
    $overlays.set([...$overlays.get(), { ...overlay, id: ++lastId, layer }])
    return true
  })
}

/** Opens an overlay over any that are open. One that is open already stays as it is. */
export function openOverlay(name: OverlayName, props: object = {}) {
  return open({ name, props })
}

/** Opens one of a feature's own sheets, fetching its view on first use. */
export function openSheet<Props extends object>(name: string, load: LoadView<Props>, props: Props) {
  return open({ name, load, props })
}

/** Closes an overlay and those above it. Await it before changing the query. */
export async function closeOverlay(name: string): Promise<void> {
  const overlay = $overlays.get().find((overlay) => overlay.name === name)
  if (overlay) await popLayers(overlay.layer - 1)
}

/** Asks the player, and resolves once the question has closed. Back and Escape mean no. */
export async function confirm(question: Question): Promise<boolean> {
  let answer = false
  const onYes = () => {
    answer = true
    closeOverlay('confirm')
  }
  await openOverlay('confirm', { ...question, onYes })
  await new Promise<void>((resolve) => {
    const stop = $overlays.listen((overlays) => {
      if (overlays.some(({ name }) => name === 'confirm')) return
      stop()
      resolve()
    })
  })
  return answer
}
