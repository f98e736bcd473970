import type { Resource } from './resource.ts'

const EVERY = 5000

/** Reloads a resource for as long as it is waiting on something and in view. The result stops it. */
export function pollWhile<Data>(resource: Resource<Data>, isWaiting: (data: Data) => boolean) {
  const timer = setInterval(() => {
    const { data, busy } = resource.$state.get()
    if (data && !busy && !document.hidden && isWaiting(data)) resource.reload()
  }, EVERY)
  return () => clearInterval(timer)
}
