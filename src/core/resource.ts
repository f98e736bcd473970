import { atom, type PreinitializedWritableAtom } from 'nanostores'
import { GatewayError, isAbsent, isRefused } from '#gateway/error.ts'
import { $session } from './session.ts'
import { $wakes } from './wake.ts'

export interface ResourceState<Data> {
  /** The last good reply. It stays while a reload runs, and if one fails. */
  data?: Data
  /** Why the last attempt failed. */
  error?: unknown
  busy: boolean
}

/** Something read from the gateway, shared by every island that shows it. */
export interface Resource<Data> {
  $state: PreinitializedWritableAtom<ResourceState<Data>>
  /** Loads unless the data is fresh or on its way. */
  ensure(): Promise<void>
  /** Loads now. A reply to an earlier load is dropped. */
  reload(): Promise<void>
  /** Loads again unasked. What is shown, a failure too, stays until the reply. */
  refresh(): Promise<void>
  /**
   * Call while it is on screen. It is then tried again after a failure that may pass, and renewed
   * if it is old when the tab is seen again or the signal returns. The result stops that.
   */
  watch(): () => void
  /** Replaces the data at once, as after a change that the player made. */
  set(data: Data): void
}

export interface ResourceOptions {
  /** `required`: never loaded for a guest. `optional`: guests get their own. Both are dropped when the player changes. */
  session?: 'required' | 'optional'
  /** Milliseconds for which another page reuses the data. */
  freshFor?: number
}

const KEPT_VARIANTS = 40
/** Seconds. A longer `Retry-After` would leave a player watching a skeleton. */
const LONGEST_HOLD = 30

/** Ends when a busy gateway wants to be asked again. */
function holdAfter(error: unknown): Promise<void> | undefined {
  const seconds = error instanceof GatewayError && error.retryAfter
  if (seconds) return new Promise((end) => setTimeout(end, Math.min(seconds, LONGEST_HOLD) * 1000))
}

const FIRST_PAUSE = 3000
const LONGEST_PAUSE = 60_000

const mayPass = (error: unknown) => !isRefused(error) && !isAbsent(error)

function createResource<Data>(load: () => Promise<Data>, options: ResourceOptions) {
  const $state = atom<ResourceState<Data>>({ busy: false })
  let loadedAt = -Infinity
  let running: Promise<void> | undefined
  let hold: Promise<void> | undefined
  let turn = 0
  let watchers = 0
  let pause = FIRST_PAUSE
  let retry: ReturnType<typeof setTimeout> | undefined
  const isOld = () => performance.now() - loadedAt > (options.freshFor ?? 60_000)
  const refresh = () => running ?? start()
  const catchUp = () => watchers && !document.hidden && isOld() && refresh()

  function settle(state: Omit<ResourceState<Data>, 'busy'>, fresh: boolean): void {
    turn++
    running = undefined
    if (state.error || fresh) hold = holdAfter(state.error)
    // The monotonic clock, since a phone's own can be wrong or jump.
    loadedAt = fresh ? performance.now() : -Infinity
    clearTimeout(retry)
    if (!state.error) pause = FIRST_PAUSE
    else if (watchers && mayPass(state.error)) {
      // At random, so that all who saw one outage do not come back together.
      retry = setTimeout(catchUp, pause * (1 + Math.random() / 2))
      pause = Math.min(pause * 2, LONGEST_PAUSE)
    }
    $state.set({ ...state, busy: false })
  }

  const reload = () => start({ data: $state.get().data, busy: true })

  function start(shown = $state.get()): Promise<void> {
    if (options.session === 'required' && !$session.get()) return Promise.resolve()
    const mine = ++turn
    $state.set(shown)
    // Of the loads that were asked for during a hold, only the last is sent.
    const loading = hold?.then(() => (mine === turn ? load() : Promise.reject())) ?? load()
    running = loading.then(
      (data) => void (mine === turn && settle({ data }, true)),
      // A call that the platform does not have is not worth asking for again at once.
      (error: unknown) =>
        void (mine === turn && settle({ data: $state.get().data, error }, isAbsent(error))),
    )
    return running
  }

  return {
    $state,
    reload,
    refresh,
    ensure: async () => running ?? (isOld() ? reload() : undefined),
    watch() {
      watchers++
      const stop = $wakes.listen(() => catchUp())
      return () => {
        watchers--
        stop()
      }
    },
    set: (data: Data) => settle({ data }, true),
    /** Marks the data as old, or drops it; whatever is on screen loads again. */
    expire(drop: boolean) {
      settle(drop ? {} : { data: $state.get().data }, false)
      if ($state.lc) reload()
    },
  }
}

/** One resource for each value of `args`, which must be plain JSON. */
export function resource<Data, Args = void>(
  load: (args: Args) => Promise<Data>,
  options: ResourceOptions = {},
): ((args: Args) => Resource<Data>) & { expire(): void } {
  const variants = new Map<string, ReturnType<typeof createResource<Data>>>()
  const expire = (drop: boolean) => {
    // A copy, since reloading one uses it, which moves it to the end of the map.
    for (const variant of [...variants.values()]) variant.expire(drop)
  }
  if (options.session) $session.listen(() => expire(true))

  function variant(args: Args): Resource<Data> {
    const key = JSON.stringify(args) ?? ''
    const found = variants.get(key) ?? createResource(() => load(args), options)
    variants.delete(key)
    for (const [oldest, { $state }] of variants) {
      if (variants.size < KEPT_VARIANTS) break
      if (!$state.lc) variants.delete(oldest)
    }
    variants.set(key, found)
    return found
  }
  return Object.assign(variant, { expire: () => expire(false) })
}

/** A resource's data, for a load that depends on it. It fails as the resource did. */
export async function loaded<Data>(resource: Resource<Data>): Promise<Data> {
  // A load that another has replaced ends without data, while the newer one is still running.
  do await resource.ensure()
  while (resource.$state.get().busy)
  const { data, error } = resource.$state.get()
  if (data === undefined) throw error
  return data
}

const POLL_EVERY = 5000

/** Reloads a resource for as long as it is waiting on something and in view. The result stops it. */
export function pollWhile<Data>(
  resource: Resource<Data>,
  isWaiting: (data: Data) => boolean,
  every = POLL_EVERY,
) {
  const timer = setInterval(() => {
    const { data, error } = resource.$state.get()
    if (data && !document.hidden && !isAbsent(error) && isWaiting(data)) resource.refresh()
  }, every)
  return () => clearInterval(timer)
}
