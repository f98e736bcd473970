import { arrival } from './stored.ts'

declare global {
  /** Puts a section that is waiting into the page now. */
  var lobbykitReveal: (section: Element) => void
}

/** How many screens down from the top a section still counts as near. */
const NEAR = 1.25

let isScheduled = false
let hasKeys = false

const waiting = () => [...document.querySelectorAll('[data-waiting]')]

function reveal(section: Element): void {
  const template = section.querySelector<HTMLTemplateElement>(':scope>template')
  template?.replaceWith(template.content)
  section.removeAttribute('data-waiting')
}

function revealNext(): void {
  isScheduled = false
  const all = waiting()
  const next = all.find((section) => section.getBoundingClientRect().bottom > 0) ?? all[0]
  if (!next || !(scrollY || hasKeys || next.getBoundingClientRect().top < innerHeight * NEAR))
    return
  reveal(next)
  schedule()
}

/** One in each frame, after its paint. */
function schedule(): void {
  if (isScheduled || document.readyState === 'loading' || !waiting()[0]) return
  isScheduled = true
  requestAnimationFrame(() => setTimeout(revealNext))
}

/** A section that waits joins the page when it is near, and all do once the player scrolls or types. */
export function revealSections(): void {
  globalThis.lobbykitReveal = reveal
  function onParsed(): void {
    // The browser is about to scroll to a place on the whole page.
    if (location.hash || arrival() !== 'navigate') waiting().forEach(reveal)
    schedule()
  }
  document.addEventListener('readystatechange', onParsed, { once: true })
  document.addEventListener('lobbykit:page-change', schedule)
  addEventListener('scroll', schedule)
  addEventListener('resize', schedule)
  addEventListener('keydown', () => {
    hasKeys = true
    schedule()
  })
}
