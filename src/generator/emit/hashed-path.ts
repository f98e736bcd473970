import { hash } from 'node:crypto'
import { assetsFolder } from '#integration/paths.ts'

/** Where one of a brand's own files goes in its web root. Other bytes give another path. */
export const hashedPath = (name: string, extension: string, bytes: Uint8Array | string): string =>
  `${assetsFolder}/${name}.${hash('sha256', bytes).slice(0, 8)}.${extension}`
