import { onPageChange } from '#core/navigation.ts'
import { closeOverlay } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { $session, playerOf, roleOf } from '#core/session.ts'
import { deviceStorage, tabStorage } from '#core/storage.ts'
import { tabChannel } from '#core/tab-channel.ts'
import { $wakes } from '#core/wake.ts'
import { isRefused } from '#gateway/error.ts'
import type { SaferStatus } from '#gateway/safer-status.ts'
import { $breakStatus, type BreakStatus, saferStatus } from '#parts/player/safer-status.ts'

/** Each names the player that it is about. The head script reads both. */
const BREAK = 'onBreak'
/** Only for the tab, since a break may be taken elsewhere before the next visit. */
const NO_BREAK = 'noBreak'

const LONGEST_PAUSE = 30_000

const otherTabs = tabChannel<[player: string | undefined, status: SaferStatus]>(BREAK)
let failures = 0
let retry: ReturnType<typeof setTimeout>

const nameOf = (session = $session.get()) => playerOf(session)

const isRecorded = (player = nameOf()) => !!player && deviceStorage.get(BREAK) === player

/** The title of a brand's page of offers is an offer too, in the browser's tab and read aloud. */
function retitle(): void {
  const kept = document.querySelector<HTMLElement>('[data-offer-title]')?.dataset
  if (!kept) return
  kept.offerTitle ||= document.title
  const title = $breakStatus.get() === 'break' ? brand().name : kept.offerTitle
  if (title === document.title) return
  document.title = title
  document.getElementById('announcer')?.firstChild?.replaceWith(title)
}

function setStatus(breakStatus: BreakStatus): void {
  const isNews = breakStatus === 'break' && $breakStatus.get() !== 'break'
  if (breakStatus === 'break') deviceStorage.set(BREAK, nameOf())
  else if (isRecorded()) deviceStorage.set(BREAK, undefined)
  tabStorage.set(NO_BREAK, breakStatus === 'open' ? nameOf() : undefined)
  document.documentElement.dataset.breakStatus = breakStatus
  $breakStatus.set(breakStatus)
  retitle()
  // An open question may be about spending.
  if (isNews) closeOverlay('confirm')
}

/** What stands until the gateway answers. */
function recall(): void {
  const player = nameOf()
  const isClear = !player || !brand().tools.length || tabStorage.get(NO_BREAK) === player
  setStatus(isRecorded() ? 'break' : isClear ? 'open' : 'asking')
}

function ask(): void {
  if (document.hidden) return
  // A tab that was asleep has heard no message.
  if (isRecorded()) setStatus('break')
  saferStatus().reload()
}

function answered(status: SaferStatus): void {
  failures = 0
  if (status.break && $breakStatus.get() !== 'break') otherTabs.post([nameOf(), status])
  // A break that another tab recorded while the call was out is the newer news.
  setStatus(status.break || (isRecorded() && $breakStatus.get() !== 'break') ? 'break' : 'open')
}

function failed(error: unknown): void {
  const hasBreaks = brand().tools.some((tool) => tool === 'timeout' || tool === 'exclusion')
  // There may never be an answer, and there is no break to be told of.
  const isMoot = !hasBreaks || (isRefused(error) && roleOf($session.get()) === 'trial')
  if (!isMoot || failures < 2) retry = setTimeout(ask, Math.min(1000 << failures, LONGEST_PAUSE))
  failures = Math.min(failures + 1, 5)
  if ($breakStatus.get() === 'break' || isRecorded()) setStatus('break')
  // One failure leaves the offers their room, so that the page does not jump twice.
  else setStatus(isMoot ? 'open' : failures > 1 ? 'failed' : 'asking')
}

/** Keeps the player's break status up to date, from the gateway and from the device's other tabs. */
export function startSafer(): void {
  // 0.1.0 stored `true`, for whoever was signed in.
  if (deviceStorage.get(BREAK) === true) deviceStorage.set(BREAK, nameOf())
  recall()
  $session.listen((_, before) => {
    failures = 0
    if (isRecorded(nameOf(before))) deviceStorage.set(BREAK, undefined)
    tabStorage.set(NO_BREAK, undefined)
    recall()
  })
  saferStatus().$state.listen(({ data, error, busy }) => {
    clearTimeout(retry)
    if (error) failed(error)
    else if (data && !busy) answered(data)
  })
  // Setting the status also drops the answer to any call that is out.
  otherTabs.listen(([player, status]) => player === nameOf() && saferStatus().set(status))
  onPageChange(ask)
  onPageChange(retitle)
  $wakes.listen(ask)
  saferStatus().ensure()
}
