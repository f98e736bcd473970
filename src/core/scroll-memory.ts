import { $layers, entryId, onPageSwap, showAnchor } from './navigation.ts'
import { storedRecord, tabStorage } from './storage.ts'

const KEY = 'scroll'
const MOST_NOTES = 120
/** Whatever may scroll sideways. */
const ROWS = 'main :is(ul, fieldset, table, [role=group]):not([aria-busy=true] *)'

let restoring: AbortController | undefined
/** The sideways positions that are still to be restored, by the row's name. */
let lefts: Record<string, unknown> = {}

function note(values: Record<string, unknown>): void {
  const others = Object.entries(storedRecord(tabStorage.get(KEY))).slice(-MOST_NOTES)
  const added = Object.entries(values).map(([name, value]) => [entryId() + name, value])
  tabStorage.set(KEY, Object.fromEntries([...others, ...added]))
}

/** Notes something about this opening of the page, for Back and reload. */
export const notePlace = (name: string, value: unknown) => note({ [name]: value })

export const notedPlace = (name: string) => storedRecord(tabStorage.get(KEY))[entryId() + name]

/** Calls `listener` each time the player acts, until `signal` ends that. */
export function onTakeOver(listener: (event: Event) => void, signal: AbortSignal): void {
  for (const type of ['touchstart', 'wheel', 'keydown', 'pointerdown']) {
    addEventListener(type, listener, { signal, passive: true })
  }
}

/** A row goes by its label or heading, since others come and go: recent games do after a game. */
function rows(): Map<string, HTMLElement> {
  const named = new Map<string, HTMLElement>()
  for (const row of document.querySelectorAll<HTMLElement>(ROWS)) {
    const frame = row.closest('[aria-label], section')
    let name = frame?.ariaLabel ?? frame?.querySelector('h2')?.textContent ?? ''
    while (named.has(name)) name += '+'
    named.set(name, row)
  }
  return named
}

/** What unfolds in a page's own HTML, such as its questions. An island has `useOpened`. */
const answers = () => [
  ...document.querySelectorAll<HTMLDetailsElement>('main details:not(astro-island *)'),
]

const sections = () => [...document.querySelectorAll<HTMLElement>('main [data-section]')]

/** The height of each section that is out of sight. */
function heightsOffScreen(): Record<number, number | undefined> {
  const boxes = scrollY ? sections().map((section) => section.getBoundingClientRect()) : []
  return {
    ...boxes.map(({ top, bottom, height }) =>
      bottom < 0 || top > innerHeight ? height : undefined,
    ),
  }
}

/** Only the sections at the place are laid out for the first frame. The others hold their room. */
function showSections(heights: Record<string, unknown> = {}): void {
  for (const [index, section] of sections().entries()) {
    const height = Number(heights[index])
    if (!height) lobbykitReveal(section)
    else {
      section.style.setProperty('--noted-height', `${height}px`)
      section.toggleAttribute('data-waiting', true)
    }
  }
}

/** Notes the place on the page that is about to be left. */
export function rememberScroll(): void {
  for (const [name, row] of rows()) {
    if ('moved' in row.dataset && !row.dataset.held) lefts[name] = row.scrollLeft
  }
  const opened = { ...answers().map(({ open }) => open) }
  note({ '': scrollY, rows: lefts, answers: opened, sections: heightsOffScreen() })
  restoring?.abort()
}

/** A row may come late, and then grow as its live list replaces the built one. */
function holdRows(): void {
  for (const [name, row] of rows()) {
    if (!Object.hasOwn(lefts, name) || row.dataset.held === `${row.scrollWidth}`) continue
    row.dataset.held = `${row.scrollWidth}`
    row.scrollLeft = Number(lefts[name])
  }
}

/** Lets go of the rows that are in place, and of the one that the player is using. */
function releaseRows({ target }: Event): void {
  for (const [name, row] of rows()) {
    const isUsed = target instanceof Node && (row.closest('section') ?? row).contains(target)
    if (!isUsed && !(Math.abs(row.scrollLeft - Number(lefts[name])) < 1)) continue
    delete lefts[name]
    delete row.dataset.held
  }
}

/** Returns to the place noted for this page, and tells whether there was one. */
function restore(): boolean {
  const top = notedPlace('')
  lefts = storedRecord(notedPlace('rows'))
  if (typeof top !== 'number') return false
  const opened = storedRecord(notedPlace('answers'))
  for (const [index, answer] of answers().entries()) answer.open = opened[index] === true
  restoring = new AbortController()
  const { signal } = restoring
  // Fetched lists come late, so these follow the page as it fills.
  const height = new ResizeObserver(() => scrollTo(0, top))
  const content = new MutationObserver(holdRows)
  const { style } = document.documentElement
  function releaseTop(): void {
    height.disconnect()
    style.overflowAnchor = ''
  }
  if (top) {
    height.observe(document.body)
    // The browser would follow a card as a built list gives way to a filtered one.
    style.overflowAnchor = 'none'
  }
  if (Object.keys(lefts).length) content.observe(document.body, { childList: true, subtree: true })
  holdRows()
  signal.addEventListener('abort', () => {
    releaseTop()
    content.disconnect()
  })
  onTakeOver((event) => {
    // What is done in a sheet over the page does not move the page.
    if ($layers.get()) return
    releaseTop()
    releaseRows(event)
  }, signal)
  return true
}

/** Back and reload return to the same place in a list. A new page starts at its hash, if any. */
export function startScrollMemory(): void {
  onPageSwap(() => {
    if (notedPlace('')) showSections(storedRecord(notedPlace('sections')))
    else if (location.hash) showSections()
    if (!restore()) showAnchor()
  })
  addEventListener('pagehide', rememberScroll)
  restore()
}
