import { atom } from 'nanostores'
import type { LaunchMode } from '#contract/brand.ts'
import type { Launch } from '#contract/lobby.ts'
import { matchesAny } from '#contract/tracking.ts'
import { routeAt } from '#core/address.ts'
import { gateway } from '#core/connection.ts'
import { emit } from '#core/events.ts'
import { href, siteLink } from '#core/links.ts'
import { $goingBack, cameFrom, expectFrame, go, goBack, leave } from '#core/navigation.ts'
import { brand } from '#core/page.ts'
import { notedPlace, notePlace } from '#core/scroll-memory.ts'
import { $session, roleOf } from '#core/session.ts'
import { GatewayError } from '#gateway/error.ts'
import type { GameKey } from '#gateway/favourites.ts'
import { launchGame } from '#gateway/launch.ts'
import { addRecentGame } from '#gateway/played.ts'
import { setAway } from '#parts/games/away.ts'
import { noteRecentGames } from '#parts/games/no-recent.ts'
import { played } from '#parts/games/played.ts'
import { $gameOpen, isBetweenRounds } from '#parts/games/table.ts'
import { balance } from '#parts/player/account.ts'
import { breakRefusal, requireNoBreak } from '#parts/player/break-guard.ts'
import { isUsedUp, tightest } from '#parts/player/limits.ts'
import { $breakStatus, saferStatus } from '#parts/player/safer-status.ts'

/** Puts a launched game first in the recent list. A failure is not worth interrupting the game for. */
async function recordPlay(game: GameKey): Promise<void> {
  if (!href('recent')) return
  await addRecentGame(gateway(), game).catch(() => {})
  played.recent.expire()
  noteRecentGames(true)
}

/** A reload or a move to the whole tab launches the game again, but is the same visit to it. */
function reportLaunch({ id, name, provider, type }: Launch): void {
  if (notedPlace('launched') === id) return
  notePlace('launched', id)
  emit({
    name: 'game_launch',
    game_id: id,
    ...(name && { game_name: name }),
    provider,
    game_type: type,
    free_play: roleOf($session.get()) === 'trial',
  })
}

type PlayState =
  | { status: 'launching' }
  | { status: 'playing'; url: string }
  | { status: 'failed'; error: unknown; mode: LaunchMode }
  | { status: 'leaving' }

export const $play = atom<PlayState>({ status: 'launching' })

/** How long a game that takes over the tab waits for its play to be recorded. */
const RECORDING = 1500

let running: AbortController | undefined

function backUrl(): URL {
  const url = new URL(cameFrom() ?? href('home'), location.href)
  // Home has other addresses, such as `/m/`, which `sitePage` would not know again.
  if (!routeAt(url.pathname)) url.pathname = href('home')
  // The provider must not get a click id, and coming back is no new visit from a campaign.
  for (const name of [...url.searchParams.keys()]) {
    if (matchesAny(brand().tracking?.params ?? [], name)) url.searchParams.delete(name)
  }
  return url
}

function modeOf({ provider }: Launch): LaunchMode {
  const { mode, providers } = brand().launch
  // The code comes from the address, where it may be `constructor`.
  return (Object.hasOwn(providers, provider) && providers[provider]) || mode
}

/** Always a new launch, since an address may work only once. One under way is not doubled. */
export async function startGame(launch: Launch, mode = modeOf(launch)): Promise<void> {
  if (running || $goingBack.get()) return
  running = new AbortController()
  const { signal } = running
  setAway(false)
  $play.set({ status: 'launching' })
  try {
    if ($breakStatus.get() !== 'open') await requireNoBreak()
    const { url } = await launchGame(gateway(), launch, { backUrl: backUrl().href, signal })
    // This page change may bring news of a break, and the platform may launch regardless.
    await requireNoBreak()
    if (signal.aborted) return
    reportLaunch(launch)
    const recorded = recordPlay(launch)
    if (mode === 'frame') {
      expectFrame()
      $play.set({ status: 'playing', url })
    } else {
      $gameOpen.set(true)
      await Promise.race([recorded, new Promise((done) => setTimeout(done, RECORDING))])
      if (signal.aborted) return
      setAway(true)
      // Back must not launch it again, so this page is replaced, or passed over if it had a frame.
      await leave(url, { replace: true })
    }
  } catch (error) {
    if (!signal.aborted) $play.set({ status: 'failed', error, mode })
  }
  if (!signal.aborted) running = undefined
}

/** Cancels a launch, forgets its address, and has the lobby read the balance anew. */
export function stopGame(): void {
  running?.abort()
  running = undefined
  $play.set({ status: 'launching' })
  balance.expire()
}

/** The route of a full address on this site, in any of its languages. */
export function sitePage(url: string) {
  const address = siteLink(url.replace(location.origin, ''))
  const route = address && routeAt(new URL(address, location.href).pathname)
  return route ? { address, route } : undefined
}

/** The game has asked to be left, perhaps for a certain page of the site. */
export function exitGame(to?: ReturnType<typeof sitePage>): void {
  if ($play.get().status !== 'playing') return
  $play.set({ status: 'leaving' })
  // Going back keeps the player's place in the list. Nobody is put into a game unasked.
  const back = backUrl()
  if (!to || to.route === 'play' || new URL(to.address, back).pathname === back.pathname) goBack()
  else go(to.address)
}

$goingBack.listen((isGoingBack) => {
  if (isGoingBack && $play.get().status === 'playing') $play.set({ status: 'leaving' })
})

$breakStatus.listen((breakStatus) => {
  if (breakStatus !== 'break' || $play.get().status !== 'playing') return
  $play.set({ status: 'failed', error: breakRefusal(), mode: 'frame' })
})

$play.listen(({ status }) => $gameOpen.set(status === 'playing'))

// An open game would go on using up time. Closing one in mid-round could cost the player a stake.
saferStatus().$state.listen(({ data, busy, error }) => {
  const limit = tightest(data, 'time')
  if (busy || error || !limit || !isUsedUp(limit)) return
  if ($play.get().status !== 'playing' || !isBetweenRounds()) return
  const refusal = new GatewayError('refused', { code: 'safer.limit.time' })
  $play.set({ status: 'failed', error: refusal, mode: 'frame' })
})
