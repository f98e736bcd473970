import { gateway } from '#core/connection.ts'
import { closeOverlay } from '#core/overlays.ts'
import { resource } from '#core/resource.ts'
import { samePlayer } from '#core/session.ts'
import { toastFailure } from '#core/toasts.ts'
import { getAvatars, setAvatar } from '#gateway/profile.ts'

export const avatars = resource(() => getAvatars(gateway()), {
  session: 'required',
  freshFor: 600_000,
})

export async function chooseAvatar(id: string): Promise<void> {
  const isSamePlayer = samePlayer()
  try {
    await setAvatar(gateway(), id)
    if (!isSamePlayer()) return
    const { data } = avatars().$state.get()
    if (data) avatars().set({ ...data, chosen: id })
    await closeOverlay('avatar')
  } catch (error) {
    toastFailure(error)
  }
}
