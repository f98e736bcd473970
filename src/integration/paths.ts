import { fileURLToPath } from 'node:url'

/** This package's own folder, be it a checkout or inside `node_modules`. */
export const packageRoot = fileURLToPath(new URL('../../', import.meta.url))

export const featuresFolder = fileURLToPath(new URL('../features/', import.meta.url))

/** Where hashed files go, from a web root. */
export const assetsFolder = 'm/_assets'

/** The file of the server bundle that a thread starts from. */
export const serverEntry = 'entry.mjs'
