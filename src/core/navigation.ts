/** All that the site's modules do with `history`: for pages, for filters and for overlays. */
import { atom } from 'nanostores'
import { $query, openAddress, publishQuery, routeAt, watchAddress } from './address.ts'
import { campaign, loadedCampaign } from './campaign.ts'
import { href, type Query, queryString } from './links.ts'
import { $session, type Role, roleOf } from './session.ts'
import { storedRecord } from './storage.ts'

/** Puts a page in place at once, and ends when that has been painted. */
type PutInPlace = () => Promise<void>

/** Gives nothing if the page needs a full load. */
type LoadPage = (path: string, isReturn?: boolean) => Promise<PutInPlace | undefined>

/** One opening of a page. The history entries of its overlays belong to it too. */
interface PageEntry {
  id: string
  path: string
  /** How many of the site's pages lie behind it. */
  depth: number
  /** It has shown a game, whose frame may have added any number of entries. Back passes over it. */
  hasFrame?: boolean
  /** Who opened it. */
  role?: Role
}

/** What we keep in `history.state`. `layers` is how many overlays are open at that entry. */
type Entry = PageEntry & { layers: number }

const PAGE_SWAP = 'lobbykit:page-swap'
const PAGE_CHANGE = 'lobbykit:page-change'

/** How many history entries above the page belong to overlays. */
export const $layers = atom(0)

/** True from the start of a move to the page before, until that page is shown. */
export const $goingBack = atom(false)

/** Where the latest move forward leads. It is set before the overlays close for it. */
export const $goingTo = atom<URL | undefined>(undefined)

let loadPage: LoadPage
/** The page in the address bar. After Back it differs from `shown` until that page has loaded. */
let current: PageEntry
let shown: PageEntry
/** Counts navigations, so that a slow one can tell that a later one has taken over. */
let latest = 0
/** The value of `latest` that led to the page shown. */
let arrived = 0
/** The page is in place, but the views of the one before have yet to hear of it. */
let isArriving = false
let left: string | undefined
/** The browser has forgotten the entry that the move under way was meant to reach. */
let isOutOfEntries = false
let popping: { keep: number; end(): void } | undefined
let popped: Promise<void> | undefined

/** Hosts serve a page under a doubled slash too, which in a link would name another site. */
const ownPath = () => location.pathname.replace(/^\/+/, '/')

function newEntry(path: string, depth = 0): PageEntry {
  return { id: Math.random().toString(36), path, depth, role: roleOf($session.get()) }
}

const isEntrance = ({ path }: PageEntry) =>
  ['login', 'agentLogin', 'register', 'forgot'].includes(routeAt(path) ?? '')

/** A form on the way to the present login. Back passes over it, as it would only lead on again. */
const isSpent = (entry: PageEntry) =>
  $session.get() && isEntrance(entry) && entry.role !== roleOf($session.get())

const storedEntry = (): Entry | undefined => history.state?.lobbykit

/** Marks the entry in the address bar as ours, beside whatever another script keeps in it. */
function mark(state: unknown = history.state, address?: string): void {
  const lobbykit: Entry = { ...current, layers: $layers.get() }
  history.replaceState({ ...storedRecord(state), lobbykit }, '', address)
  // The browser would scroll the page that is being left. See scroll-memory.ts.
  history.scrollRestoration = 'manual'
}

function writeAddress(address: string, replace: boolean): void {
  const state = replace ? history.state : null
  openAddress(address, replace)
  mark(state, address)
}

/** A page that the player has returned to. WebKit gives no state to the entries that a frame adds. */
function revisited(path: string): Entry {
  const hasFrame = path === href('play')
  return { ...newEntry(path, Number(hasFrame)), hasFrame, layers: 0 }
}

/** An entry without our mark comes from a hash, another script or an earlier release. */
function unmarkedEntry(): Entry {
  const path = ownPath()
  const isOtherPage = path !== current.path && path.startsWith('/m/')
  // Or it is a frame's entry in WebKit, which cannot be marked, and so may lie under the overlay's.
  const layers = $layers.get() && $layers.get() - Number(!!current.hasFrame)
  return isOtherPage ? revisited(path) : { ...current, layers }
}

/** The page is painted first. Stores, views and listeners follow, as none of them changes that frame. */
async function show(putInPlace: PutInPlace): Promise<void> {
  const painted = putInPlace()
  const entry = current
  shown = entry
  arrived = latest
  isArriving = true
  document.dispatchEvent(new Event(PAGE_SWAP))
  await painted
  if (entry.id !== shown.id) return
  isArriving = false
  if (current.id === shown.id) $goingBack.set(false)
  publishQuery()
  document.dispatchEvent(new Event(PAGE_CHANGE))
}

/** Shows the page that Back or Forward has led to. */
async function showCurrent(): Promise<void> {
  const turn = ++latest
  if (current.id === shown.id) {
    $goingBack.set(false)
    return publishQuery()
  }
  const putInPlace = await loadPage(current.path, true)
  if (turn !== latest) return
  if (putInPlace) await show(putInPlace)
  else reload()
}

function rewind(steps: number): void {
  if (!current.hasFrame) {
    history.go(-steps)
    return
  }
  // A move between two of a frame's entries fires no event, but a move from one of ours does. The
  // new entry is also the last, so the length then says how many lie behind it.
  history.pushState({ lobbykit: { ...current, layers: $layers.get() } }, '')
  const behind = history.length - 1
  isOutOfEntries = behind <= steps
  history.go(-Math.min(steps + 1, behind))
}

async function stepBack(): Promise<void> {
  $goingBack.set(true)
  // A game's frame is removed first, or it would load each of its earlier pages on the way.
  if (current.hasFrame) await Promise.resolve()
  // Unlike `history`, the Navigation API skips the entries that a third party's frame has added.
  if (!current.hasFrame && globalThis.navigation?.canGoBack) navigation.back()
  else rewind(1)
}

function backOr(fallback = href('home')): Promise<void> {
  return current.depth ? stepBack() : go(fallback, { replace: true })
}

function onPopState(): void {
  if (isOutOfEntries) openAddress(href('home'), true)
  isOutOfEntries = false
  const { layers, ...entry } = storedEntry() ?? unmarkedEntry()
  const isSamePage = entry.id === current.id
  const wanted = isSamePage ? (popping?.keep ?? $layers.get()) : 0
  // This is the entry of an overlay that has closed, or that is closing under a foreign entry.
  if (layers > wanted) {
    rewind(layers - wanted)
    return
  }
  const isBack = entry.depth < current.depth
  current = entry
  $layers.set(layers)
  popping?.end()
  const isLeft = entry.hasFrame || entry.id === shown.id
  if (isSamePage ? isLeft && $goingBack.get() : entry.hasFrame) stepBack()
  else if (isSamePage) publishQuery()
  else if (isBack && isSpent(entry)) backOr()
  else showCurrent()
}

export function startNavigation(loader: LoadPage): void {
  loadPage = loader
  campaign.arrival = [location.search, !!storedEntry()]
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  const isReturn = load?.type === 'back_forward'
  const { layers, ...entry } =
    storedEntry() ?? revisited(isReturn || load?.type === 'reload' ? ownPath() : '')
  current = shown = { ...entry, path: ownPath() }
  watchAddress()
  addEventListener('popstate', onPopState)
  // After a full load the browser can restore the scroll before the first paint, and we cannot.
  addEventListener('beforeunload', () => {
    history.scrollRestoration = 'auto'
  })
  // The browser's cache brings the page back with the setting that it left with.
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return
    history.scrollRestoration = 'manual'
    arrived = latest
    if (current.hasFrame) stepBack()
    else $goingBack.set(false)
  })
  if (isReturn && (current.hasFrame || isSpent(current))) {
    if (current.hasFrame) stepBack()
    else backOr()
    $goingBack.set(true)
  }
  // A reload has closed the overlays.
  else if (layers) rewind(layers)
  else mark()
}

/** Call it before the page shows a frame that may add history entries, as a game's does. */
export function expectFrame(): void {
  if (current.hasFrame || current.id !== shown.id) return
  // Only another page of ours can show where the frame's entries end, so home goes underneath.
  // An open overlay has the entry that home would take.
  const addsHome = !current.depth && !$layers.get()
  if (addsHome) {
    const address = location.href
    history.replaceState(null, '', href('home'))
    history.pushState(null, '', address)
  }
  current = shown = { ...current, depth: current.depth + Number(addsHome), hasFrame: true }
  mark()
}

/** Calls `listener` as soon as another page is in place. It delays that page's first frame. */
export function onPageSwap(listener: () => void): void {
  document.addEventListener(PAGE_SWAP, listener)
}

/** Calls `listener` each time another page has been painted. The result stops it. */
export function onPageChange(listener: () => void): () => void {
  document.addEventListener(PAGE_CHANGE, listener)
  return () => document.removeEventListener(PAGE_CHANGE, listener)
}

/** Identifies the history entry of the page shown, across reloads. */
export function entryId(): string {
  return shown.id
}

/** Whether a move away from the page shown has begun, as it has once a guard has refused it. */
export const isLeaving = () => arrived !== latest || $goingBack.get()

/** Adds an entry for an overlay, so that Back closes it, if `claim` takes the layer it is offered. */
export async function pushLayer(claim: (layer: number) => boolean): Promise<void> {
  while (popping) await popped
  const layers = $layers.get() + 1
  if (!claim(layers)) return
  $goingBack.set(false)
  // Another script may have added or overwritten the entry that Back will return to.
  mark()
  history.pushState({ lobbykit: { ...current, layers } }, '')
  $layers.set(layers)
}

/** Goes back until only `keep` overlay entries remain. */
export async function popLayers(keep = 0): Promise<void> {
  // Traversal is asynchronous: a second tap must not go back twice.
  while (popping) await popped
  if ($layers.get() <= keep) return
  popped = new Promise((resolve) => {
    const end = () => {
      popping = undefined
      resolve()
    }
    popping = { keep, end }
  })
  rewind($layers.get() - keep)
  await popped
}

/** Changes filters in place: no fetch, no remount, no new entry. Close overlays first. */
export function setQuery(changes: Query): void {
  // After Back the address is already another page's.
  if (current.id !== shown.id || isArriving) return
  writeAddress(shown.path + queryString({ ...$query.get(), ...changes }), true)
  publishQuery()
}

/** Scrolls to the element that an address's hash names, if the page has it. */
export function showAnchor({ hash }: { hash: string } = location): HTMLElement | null {
  const anchor = document.getElementById(hash.slice(1))
  anchor?.scrollIntoView()
  return anchor
}

/** Shows an address of this site. Home stands in for a screen that the brand does not have. */
export async function go(address = href('home'), { replace = false } = {}): Promise<void> {
  const turn = ++latest
  const to = new URL(address, location.href)
  const { pathname } = to
  $goingTo.set(to)
  $goingBack.set(false)
  await popLayers()
  if (turn !== latest) return
  if (pathname === shown.path && current.id === shown.id) {
    arrived = latest
    writeAddress(address, true)
    publishQuery()
    if (!showAnchor()) scrollTo(0, 0)
    return
  }
  const putInPlace = await loadPage(pathname)
  // An overlay may have opened while the page was on its way.
  if (turn === latest) await popLayers()
  if (turn !== latest) return
  if (!putInPlace) return leave(address, { replace })
  // Replacing the last of a frame's entries would leave the others as steps that lead nowhere.
  const adds = !!current.hasFrame || (!replace && pathname !== current.path)
  if (adds) {
    if (!isEntrance(current)) left = here()
    mark()
  }
  current = newEntry(pathname, current.depth + Number(adds))
  writeAddress(address, !adds)
  if (left === here()) left = undefined
  await show(putInPlace)
}

/** One page back, or to `fallback` when the visit began here. */
export async function goBack(fallback?: string): Promise<void> {
  await popLayers()
  // The page before can take long enough to come for a second tap.
  if ($goingBack.get()) return
  // Until another page is reached, since other scripts may have added entries to this one.
  await backOr(fallback)
}

/** A full load: another language, or another site. */
export async function leave(address: string, { replace = false } = {}): Promise<void> {
  latest++
  await popLayers()
  const to = (address.startsWith('/m/') && (await loadedCampaign())?.carry(address)) || address
  // In WebKit, Back leads nowhere from a page that has replaced one of a frame's entries.
  if (replace && !current.hasFrame) location.replace(to)
  else location.assign(to)
}

/** A reload that the player did not ask the browser for, and that must lose nothing. */
export function reload(): void {
  history.replaceState(history.state, '', campaign.known?.carry(location.href))
  location.reload()
}

/** The path and query shown, to return to later. */
export function here(): string {
  return current.path + location.search
}

/** Where the player last was before opening a page, not counting a login on the way. */
export function cameFrom(): string | undefined {
  return left
}
