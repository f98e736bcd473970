import { createContext } from 'react'

/** What the overlay host tells the sheet inside it. */
export const SheetContext = createContext({ open: false, close: () => {}, closeLabel: '' })
