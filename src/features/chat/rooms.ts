import { atom } from 'nanostores'
import { gateway } from '#core/connection.ts'
import { href } from '#core/links.ts'
import { leave } from '#core/navigation.ts'
import { brand, page } from '#core/page.ts'
import { resource } from '#core/resource.ts'
import { samePlayer } from '#core/session.ts'
import { toastFailure } from '#core/toasts.ts'
import { launchChat, listFollowed, listRoomGroups, listRooms, setFollowed } from '#gateway/chat.ts'
import { unreadCount } from './unread.ts'

export const roomGroups = resource(() => listRoomGroups(gateway()), { session: 'required' })

/** Never reused, since each room carries its unread count. */
export const rooms = resource((group: string | undefined) => listRooms(gateway(), group), {
  session: 'required',
  freshFor: 0,
})

export const followed = resource(() => listFollowed(gateway()), { session: 'required' })

/** The room being opened. */
export const $entering = atom<string | undefined>(undefined)

function mark(room: string, on: boolean): void {
  const { data } = followed().$state.get()
  // A list made up from this one room would pass for the whole.
  if (!data) return
  const others = data.filter((id) => id !== room)
  followed().set(on ? [...others, room] : others)
}

/** Shows the change at once, and takes it back if the gateway refuses. */
export async function follow(room: string, on: boolean): Promise<void> {
  const isSamePlayer = samePlayer()
  const isKnown = !!followed().$state.get().data
  mark(room, on)
  try {
    await setFollowed(gateway(), room, on)
    if (!isKnown) followed.expire()
    unreadCount.expire()
  } catch (error) {
    if (!isSamePlayer()) return
    mark(room, !on)
    toastFailure(error)
  }
}

/** In this tab: a window opened after a call is blocked on iOS, and the room links back. */
export async function enterRoom(room: string, headerColor?: string): Promise<void> {
  if ($entering.get()) return
  $entering.set(room)
  const isSamePlayer = samePlayer()
  const backUrl = location.origin + href('chat', { splash: 0 })
  await launchChat(gateway(), room, { backUrl, headerColor, title: brand().name }).then(
    (room) => (isSamePlayer() && page().route === 'chat' ? leave(room) : undefined),
    toastFailure,
  )
  $entering.set(undefined)
}
