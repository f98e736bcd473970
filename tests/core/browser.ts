import { vi } from 'vitest'

export function memoryStorage(items = new Map()) {
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, String(value)),
    removeItem: (key) => void items.delete(key),
    clear: () => items.clear(),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size
    },
  }
}

/** The little of a browser that stores use: history, storage and events, all in memory. */
export function stubBrowser(start, { localStorage, sessionStorage, state = null }) {
  const window = new EventTarget()
  const document = Object.assign(new EventTarget(), {
    hidden: false,
    visibilityState: 'visible',
    documentElement: { dataset: {}, toggleAttribute() {} },
    getElementById: () => null,
    querySelector: () => null,
  })
  const location = new URL(start)
  const entries = [{ url: start, state }]
  /** Addresses that were opened with a full load. */
  const loads = []
  let at = 0

  function write(state, url) {
    location.href = new URL(url ?? location.href, location).href
    entries[at] = { url: location.href, state }
  }

  const history = {
    get state() {
      return entries[at].state
    },
    get length() {
      return entries.length
    },
    replaceState: (state, _, url) => write(state, url),
    pushState(state, _, url) {
      entries.length = ++at
      write(state, url)
    },
    go(steps) {
      queueMicrotask(() => {
        if (!entries[at + steps]) return
        at += steps
        location.href = entries[at].url
        window.dispatchEvent(new Event('popstate'))
      })
    },
    back: () => history.go(-1),
    forward: () => history.go(1),
  }

  const load = (address) => void loads.push(String(address))
  Object.assign(location, { assign: load, replace: load, reload: () => load(location) })
  const globals = {
    window,
    document,
    location,
    history,
    localStorage,
    sessionStorage,
    addEventListener: window.addEventListener.bind(window),
    removeEventListener: window.removeEventListener.bind(window),
    dispatchEvent: window.dispatchEvent.bind(window),
    scrollTo() {},
    matchMedia: () => Object.assign(new EventTarget(), { matches: false }),
  }
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value)
  return { ...globals, loads }
}
