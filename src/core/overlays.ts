import { atom } from 'nanostores'
import { $layers, popLayers, pushLayer } from './navigation.ts'

/** Every overlay, with its props. Features open each other's through this store. */
export interface OverlayProps {
  language: object
  menu: object
}

export type OverlayName = keyof OverlayProps

export interface Overlay {
  id: number
  name: OverlayName
  props: object
  /** Its place in the stack, from 1. */
  layer: number
}

/** The open overlays, lowest first. Each has a history entry, so Back closes the top one. */
export const $overlays = atom<Overlay[]>([])

let lastId = 0

$layers.listen((layers) => {
  if ($overlays.get().length > layers) $overlays.set($overlays.get().slice(0, layers))
})

/** Opens an overlay over any that are open. One that is open already stays as it is. */
export async function openOverlay<Name extends OverlayName>(
  name: Name,
  props?: OverlayProps[Name],
): Promise<void> {
  if ($overlays.get().some((overlay) => overlay.name === name)) return
  const layer = await pushLayer()
  $overlays.set([...$overlays.get(), { id: ++lastId, name, props: props ?? {}, layer }])
}

/** Closes an overlay and those above it. Await it before changing the query. */
export async function closeOverlay(name: OverlayName): Promise<void> {
  const overlay = $overlays.get().find((overlay) => overlay.name === name)
  if (overlay) await popLayers(overlay.layer - 1)
}
