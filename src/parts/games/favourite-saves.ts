import { atom } from 'nanostores'

/** Counts the saved hearts. Cards write it and lists follow it, so neither loads the other's code. */
export const $saves = atom(0)
