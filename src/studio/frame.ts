// Runs on a site's own origin, between Studio and the site. A new version loads in a second frame,
// out of sight, and takes the place of the first once it looks complete.
import type { FrameReport, FrameState } from '#contract/studio.ts'
import { waitingIsland } from '#integration/astro-internals.ts'

/** Milliseconds after its load event at which a page is shown, whatever it still waits for. */
const PATIENCE = 1200

/** Milliseconds after a click by which what it opens is there. */
const OPENING = 700

let state: FrameState | undefined
let shown: HTMLIFrameElement | undefined
let next: HTMLIFrameElement | undefined
/** The address that was last asked for, or that the user has gone to since. */
let address = ''

const report = (message: FrameReport) => parent.postMessage(message, '*')

function store({ visitor, scheme, isFirstVisit }: FrameState): void {
  try {
    if (visitor) {
      localStorage.clear()
      sessionStorage.clear()
      const values = {
        MC_SESSION_INFO: visitor.session,
        clockSkew: visitor.skew,
        theme: scheme,
        ageConfirmed: !isFirstVisit && 99,
        languageOffered: true,
      }
      for (const [key, value] of Object.entries(values)) {
        if (value) localStorage.setItem(key, JSON.stringify(value))
      }
    }
    if (!isFirstVisit) sessionStorage.setItem('popupsSeen', '["A","B"]')
  } catch {
    // Then the site shows as it does for a player whose browser stores nothing.
  }
}

/** For this frame only, so a built site that is opened in a tab still asks for the age. */
function dress(frame?: HTMLIFrameElement): void {
  const site = frame?.contentDocument
  if (!site?.documentElement || !state) return
  site.documentElement.dataset.theme = state.scheme
  // A phone's takes no room.
  site.documentElement.style.scrollbarWidth = innerWidth < 600 ? 'none' : ''
  if (state.isFirstVisit) return
  site.documentElement.toggleAttribute('data-adult', true)
  site.querySelector<HTMLDialogElement>('#age-gate')?.close()
}

/** The site's own code for it does not run in a frame. */
function showConsentPrompt(site: Document): void {
  const prompt = site.getElementById('consent')
  if (!prompt) return
  const show = (isShown: boolean) => {
    prompt.hidden = !isShown
    site.documentElement.toggleAttribute('data-consent-open', isShown)
  }
  prompt.onclick = ({ target }) => (target as Element).closest('button') && show(false)
  show(true)
}

function isComplete(site: Document): boolean {
  function isInView(element: Element): boolean {
    const { top, bottom, left, right } = element.getBoundingClientRect()
    return bottom > 0 && top < innerHeight && right > 0 && left < innerWidth
  }
  const loading = [...site.images].filter(({ complete }) => !complete)
  const busy = site.querySelectorAll('[aria-busy=true]')
  return !site.querySelector(waitingIsland) && ![...loading, ...busy].some(isInView)
}

/** Waits for the page, and keeps it where the one on screen is scrolled to. */
async function settle(frame: HTMLIFrameElement, keepsPlace: boolean): Promise<void> {
  const deadline = performance.now() + PATIENCE
  // Twice, since one thing that arrives may ask for another.
  for (let calm = 0; calm < 2 && performance.now() < deadline; ) {
    await new Promise((resolve) => setTimeout(resolve, 16))
    const site = frame.contentDocument
    const view = site?.defaultView
    if (!site || !view) return
    const top = (keepsPlace && shown?.contentDocument?.defaultView?.scrollY) || 0
    if (top) {
      for (const section of site.querySelectorAll('[data-waiting]')) view.lobbykitReveal(section)
      view.scrollTo({ top, behavior: 'instant' })
    }
    calm = isComplete(site) ? calm + 1 : 0
  }
}

/** Those of a sheet or popup that is open, or else of the page. */
function reportWords(): void {
  const site = shown?.contentDocument
  const top = site?.querySelector<HTMLElement>('dialog[open]') ?? site?.body
  // The list of brands shows built sites, which have no version and no wording beside them.
  if (!top || !state?.version) return
  // biome-ignore lint/performance/useDomNodeTextContent: it must leave out what is hidden
  report({ words: top.innerText })
}

/** Reports the moves that the user makes, but not those of a guard, such as to the login form. */
function follow(frame: HTMLIFrameElement): void {
  let isUsed = false
  function moved(): void {
    const { pathname = '', search = '' } = frame.contentDocument?.location ?? {}
    if (!isUsed || !pathname.startsWith('/m/') || pathname + search === address) return
    address = pathname + search
    report({ moved: address })
    if (next) load(false)
  }
  function listen(): void {
    for (const type of ['pointerdown', 'keydown']) {
      frame.contentDocument?.addEventListener(type, () => (isUsed = true), true)
    }
    // A filter changes the address with no event, and its user then leaves for the form.
    frame.contentDocument?.defaultView?.addEventListener('blur', moved)
    frame.contentDocument?.addEventListener('lobbykit:page-change', moved)
    frame.contentDocument?.addEventListener('click', () => setTimeout(reportWords, OPENING), true)
    moved()
    reportWords()
  }
  frame.addEventListener('load', listen)
  listen()
}

function load(keepsPlace: boolean): void {
  if (!state) return
  store(state)
  next?.remove()
  const frame = Object.assign(document.createElement('iframe'), { title: 'Site', inert: true })
  next = frame
  frame.toggleAttribute('data-next', true)
  frame.src = address
  frame.addEventListener('load', () => dress(frame))
  async function swap(): Promise<void> {
    await settle(frame, keepsPlace)
    if (frame !== next || !state) return
    if (state.isFirstVisit && frame.contentDocument) showConsentPrompt(frame.contentDocument)
    shown?.remove()
    ;[shown, next] = [frame, undefined]
    frame.removeAttribute('data-next')
    frame.inert = false
    follow(frame)
    report({ shown: state.version ?? 0 })
  }
  frame.addEventListener('load', swap, { once: true })
  document.body.append(frame)
}

addEventListener('resize', () => dress(shown))

addEventListener('message', ({ source, data }: MessageEvent<FrameState>) => {
  if (source !== parent || !data.path.startsWith('/m/')) return
  const isNew = data.version !== state?.version || (!data.version && data.path !== state?.path)
  state = data
  if (isNew) {
    const isSamePage = data.path === address
    address = data.path
    load(isSamePage)
  }
  for (const frame of [shown, next]) dress(frame)
})
