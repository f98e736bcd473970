import type { ComponentType } from 'react'
import type { OverlayName, OverlayProps } from '#core/overlays.ts'

/** Where each overlay's view is. None is fetched until it is first opened. */
export const overlayViews: {
  [Name in OverlayName]: () => Promise<ComponentType<OverlayProps[Name]>>
} = {
  language: async () => (await import('#features/shell/language-picker.tsx')).LanguagePicker,
  menu: async () => (await import('#features/shell/side-menu.tsx')).SideMenu,
}
