import { createContext, type ReactNode } from 'react'

interface Host {
  open: boolean
  close(): void
  closeLabel: string
  /** Screen readers hear nothing from outside a modal, so the page's announcements go inside. */
  notices?: ReactNode
}

/** What the overlay host tells the sheet inside it. */
export const SheetContext = createContext<Host>({ open: false, close: () => {}, closeLabel: '' })
