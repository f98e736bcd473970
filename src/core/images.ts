import { brand } from './page.ts'
import { tabStorage } from './storage.ts'

/** Which image host this visit tries first: chosen at random once, to spread the load. */
export function sessionHost(): number {
  const stored = tabStorage.get('imageHost')
  if (typeof stored === 'number' && Number.isInteger(stored) && stored >= 0) return stored
  const chosen = Math.floor(Math.random() * brand().imageHosts.length)
  tabStorage.set('imageHost', chosen)
  return chosen
}

/** The addresses to try for an image, starting at the host with index `first`. */
export function imageSources(src: string, first: number): string[] {
  if (!src) return []
  const { imageHosts, demo } = brand()
  const ownHost = imageHosts.find((host) => src.startsWith(`${host}/`))
  const path = src.slice(ownHost?.length ?? 0)
  const isElsewhere = /^([a-z]+:|\/\/)/i.test(path) || (demo && path.startsWith('/sandbox/'))
  if (isElsewhere || !imageHosts.length) return [src]
  return imageHosts.map(
    (_, index) => `${imageHosts[(first + index) % imageHosts.length]}/${path.replace(/^\//, '')}`,
  )
}
