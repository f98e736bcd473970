import type { LoadView, OverlayName, OverlayProps } from '#core/overlays.ts'

/** Where each named overlay's view is. None is fetched until it is first opened. */
export const overlayViews: { [Name in OverlayName]: LoadView<OverlayProps[Name]> } = {
  confirm: async () => (await import('./confirm.tsx')).Confirm,
  download: async () => (await import('#features/download/download-sheet.tsx')).DownloadSheet,
  forgot: async () => (await import('#features/auth/forgot-sheet.tsx')).ForgotSheet,
  language: async () => (await import('./language-picker.tsx')).LanguagePicker,
  login: async () => (await import('#features/auth/login-sheet.tsx')).LoginSheet,
  menu: async () => (await import('./side-menu.tsx')).SideMenu,
  register: async () => (await import('#features/auth/register-sheet.tsx')).RegisterSheet,
  search: async () => (await import('#features/finder/search-sheet.tsx')).SearchSheet,
  support: async () => (await import('./support-sheet.tsx')).SupportSheet,
}
