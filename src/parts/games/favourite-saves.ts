// What hearts and the list of favourites tell each other, so that neither loads the other's code.
import { atom } from 'nanostores'

/** Counts the saved hearts. */
export const $saves = atom(0)

/** The games in the list as it was last read, and whether those are all of them. */
export const $listed = atom({ ids: [] as string[], isWhole: false })
