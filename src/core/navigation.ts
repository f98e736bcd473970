/**
 * The only module that touches `history`. Astro's ClientRouter owns it and changes pages; queries
 * and overlays are ours, because the router would refetch the page for them and lose what was typed.
 */
import { atom } from 'nanostores'
import { $query, addressChanged, watchAddress } from './address.ts'
import { href, type Query, queryString } from './links.ts'

type ChangePage = (address: string, options: { history: 'push' | 'replace' }) => unknown

interface Entry {
  /** The router's page counter. An overlay's entry shares that of its page. */
  index?: number
  sequence?: string
  /** How many overlays are open at this entry. */
  layers?: number
}

/** How many history entries above the page belong to overlays. */
export const $layers = atom(0)

let changePage: ChangePage = (address) => location.assign(address)
let shown: { path: string; index?: number; id: string }
let left: string | undefined
let popping: Promise<void> | undefined
let popped: (() => void) | undefined

const entry = (): Entry => history.state ?? {}

/** Hosts serve a page under a doubled slash too, which in a link would name another site. */
const ownPath = () => location.pathname.replace(/^\/+/, '/')

function markShown(): void {
  const { index, sequence } = entry()
  shown = { path: location.pathname, index, id: `${sequence}:${index}` }
}

function onPopState(event: Event): void {
  const { index, layers = 0 } = entry()
  const samePage = location.pathname === shown.path && index === shown.index
  if (samePage) event.preventDefault()
  // Forward, or a reload, can land on the entry of an overlay that is no longer open.
  if (samePage && layers > $layers.get()) history.go($layers.get() - layers)
  else $layers.set(samePage ? layers : 0)
  if (samePage) addressChanged()
  popped?.()
}

export function startNavigation(routerNavigate: ChangePage): void {
  changePage = routerNavigate
  markShown()
  watchAddress()
  // The head script raises this for each `popstate`, before the router hears of it.
  addEventListener('lobbykit:popstate', onPopState)
  document.addEventListener('astro:after-swap', () => {
    markShown()
    addressChanged()
  })
  const { layers } = entry()
  if (layers) history.go(-layers)
}

/** Identifies the history entry of the page shown, across reloads. */
export function entryId(): string {
  return shown.id
}

/** Adds an entry for an overlay, so that Back closes it, if `claim` takes the layer it is offered. */
export async function pushLayer(claim: (layer: number) => boolean): Promise<void> {
  while (popping) await popping
  const layers = $layers.get() + 1
  if (!claim(layers)) return
  history.pushState({ ...entry(), layers }, '')
  $layers.set(layers)
}

/** Goes back until only `keep` overlay entries remain. */
export async function popLayers(keep = 0): Promise<void> {
  // Traversal is asynchronous: a second tap must not go back twice.
  while (popping) await popping
  if ($layers.get() <= keep) return
  popping = new Promise<void>((resolve) => {
    popped = () => {
      popping = popped = undefined
      resolve()
    }
  })
  history.go(keep - $layers.get())
  await popping
}

function replaceAddress(address: string): void {
  history.replaceState(history.state, '', address)
  addressChanged()
}

/** Changes filters in place: no fetch, no remount, no new entry. Close overlays first. */
export function setQuery(changes: Query): void {
  replaceAddress(ownPath() + queryString({ ...$query.get(), ...changes }))
}

/** Shows an address of this site. */
export async function go(address: string, { replace = false } = {}): Promise<void> {
  await popLayers()
  const { pathname } = new URL(address, location.href)
  if (pathname !== location.pathname) {
    if (!replace) left = here()
    await changePage(address, { history: replace ? 'replace' : 'push' })
    return
  }
  replaceAddress(address)
  scrollTo(0, 0)
}

/** One page back, or to `fallback` when the visit began here. */
export async function goBack(fallback = href('home')): Promise<void> {
  await popLayers()
  if (!entry().index) await go(fallback, { replace: true })
  // Unlike `history`, the Navigation API skips the entries that a game's frame has added.
  else if (globalThis.navigation?.canGoBack) navigation.back()
  else history.back()
}

/** A full load: another language, or another site. */
export async function leave(address: string, { replace = false } = {}): Promise<void> {
  await popLayers()
  if (replace) location.replace(address)
  else location.assign(address)
}

/** The path and query shown, to return to later. */
export function here(): string {
  return ownPath() + location.search
}

/** Where the player last was before opening a page. */
export function cameFrom(): string | undefined {
  return left
}
