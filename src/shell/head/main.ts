// The head script: what cannot wait for a script file. It is inlined in every page and allowed by its
// hash, so it holds no brand data: that is on <html>.
import { startAgeGate } from './age-gate.ts'
import { markBreak } from './break-status.ts'
import { hideByDates } from './dates.ts'
import { holdEarlyForms } from './early-forms.ts'
import { followLanguage } from './language.ts'
import { revealSections } from './sections.ts'
import { read, root } from './stored.ts'

// A game's Home button opens the site in the game's frame. The play screen above then takes over.
for (let above: Window = window; above !== top; ) {
  above = above.parent
  above.postMessage({ type: 'lobbykit:exit', url: location.href }, location.origin)
}

followLanguage()

const system = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark'
root.dataset.theme = [read('theme'), root.dataset.mode, system].find(
  (scheme) => scheme === 'dark' || scheme === 'light',
)
const session = Object(read('MC_SESSION_INFO', 'sessionStorage') ?? read('MC_SESSION_INFO'))
root.toggleAttribute('data-signed-in', Boolean(session.token))
root.toggleAttribute('data-no-recent', read('noRecent') === true)
markBreak(session)

// So that CSS can hide a built list which the address filters.
root.dataset.query = [...new URLSearchParams(location.search).keys()].join(' ')

// So that long text is not set again in a font that has missed the first paint.
requestAnimationFrame(() => {
  for (const { href } of document.querySelectorAll<HTMLLinkElement>('[as=font]')) {
    if (!performance.getEntriesByName(href)[0]) root.dataset.lateFonts = ''
  }
})

holdEarlyForms()
startAgeGate()
revealSections()
hideByDates()
