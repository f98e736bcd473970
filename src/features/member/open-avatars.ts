import { openSheet } from '#core/overlays.ts'

export function openAvatars(): Promise<void> {
  return openSheet('avatar', async () => (await import('./avatar-sheet.tsx')).AvatarSheet, {})
}
