import { openSheet } from '#core/overlays.ts'

/** Shows a help article over the page, so that a form beneath it keeps what was typed. */
export function openHelp(tag: 'terms' | 'privacy'): Promise<void> {
  return openSheet('help', async () => (await import('./help-sheet.tsx')).HelpSheet, { tag })
}
