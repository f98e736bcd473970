import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { offerRealAccount } from '#core/real-account.ts'
import { loaded, resource } from '#core/resource.ts'
import { $session } from '#core/session.ts'
import { storedRecord, tabStorage } from '#core/storage.ts'
import { toast, toastDurations } from '#core/toasts.ts'
import { type GameKey, listFavouriteIds, saveFavourite } from '#gateway/favourites.ts'
import { requireAccess } from '#parts/player/access.ts'
import { $listed, $saves } from './favourite-saves.ts'

const WISH = 'favouriteWish'
/** A guest who logs in later than this has moved on, and would be surprised by the favourite. */
const WISH_LASTS = 600_000

const savedIds = resource(async () => new Set(await listFavouriteIds(gateway())), {
  session: 'required',
})

/** What the player asked for and the gateway has not yet confirmed, by game id. */
const $taps = atom<ReadonlyMap<string, boolean>>(new Map())

$session.listen(() => $taps.set(new Map()))

function setTap(id: string, on: boolean | undefined): void {
  const taps = new Map($taps.get())
  if (on === undefined) taps.delete(id)
  else taps.set(id, on)
  $taps.set(taps)
}

/** `undefined` until the player's favourites are known. */
export function isFavourite(id: string): boolean | undefined {
  return $taps.get().get(id) ?? savedIds().$state.get().data?.has(id)
}

/** Calls back whenever `isFavourite` may have another answer. */
export function watchFavourites(changed: () => void): () => void {
  const stops = [$taps.listen(changed), savedIds().$state.listen(changed), savedIds().watch()]
  return () => {
    for (const stop of stops) stop()
  }
}

// If another device has changed the list, the hearts follow.
$listed.listen(({ ids, isWhole }) => {
  const { data } = savedIds().$state.get()
  const differs = data && (ids.some((id) => !data.has(id)) || (isWhole && data.size > ids.length))
  if (differs && !$taps.get().size) savedIds().refresh()
})

/** One call at a time for a game, until the gateway agrees with the last tap. */
async function send(game: GameKey): Promise<void> {
  const player = $session.get()?.token
  const isSamePlayer = () => $session.get()?.token === player
  try {
    let saved = (await loaded(savedIds())).has(game.id)
    while (isSamePlayer() && $taps.get().get(game.id) === !saved) {
      saved = !saved
      await saveFavourite(gateway(), game, saved)
      if (!isSamePlayer()) return
      const ids = new Set(savedIds().$state.get().data)
      ids[saved ? 'add' : 'delete'](game.id)
      savedIds().set(ids)
    }
  } catch (error) {
    if (!isSamePlayer()) return
    if (!offerRealAccount(error)) {
      toast(t('finder.favouriteFailed'), { tone: 'danger', duration: toastDurations.short })
    }
    // A call that timed out may still have taken effect.
    savedIds.expire()
  }
  if (!isSamePlayer()) return
  setTap(game.id, undefined)
  $saves.set($saves.get() + 1)
}

/** Shows at once, and is taken back if the gateway refuses. A guest logs in first. */
export async function setFavourite({ id, provider }: GameKey, on: boolean): Promise<void> {
  if (!$session.get()) tabStorage.set(WISH, { id, provider, at: Date.now() })
  if (!requireAccess('player') || isFavourite(id) === on) return
  const isSending = $taps.get().has(id)
  setTap(id, on)
  if (!isSending) await send({ id, provider })
}

/** Reads a player's favourites, and adds the one that they asked for as a guest. */
export async function loadFavourites(): Promise<void> {
  if (!$session.get() || !href('favourites')) return
  const { id, provider, at } = storedRecord(tabStorage.get(WISH))
  tabStorage.set(WISH, undefined)
  const isRecent = typeof at === 'number' && Math.abs(Date.now() - at) < WISH_LASTS
  const isWished = isRecent && typeof id === 'string' && typeof provider === 'string'
  await (isWished ? setFavourite({ id, provider }, true) : savedIds().ensure())
}
