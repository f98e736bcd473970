import { $query } from '#core/address.ts'
import { href } from '#core/links.ts'
import { go, here, popLayers } from '#core/navigation.ts'
import { $overlays, type LoadView, openSheet } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { $session } from '#core/session.ts'
import { leavePanel, showPanelPage } from './panels.ts'

function goOn(stay: boolean): Promise<void> {
  if (!$session.get()) return showPanelPage('login')
  if (brand().rules.limitsPrompt !== 'registration') return leavePanel({ stay })
  const next = (stay ? here() : $query.get().next) ?? href('home')
  return go(href('saferPlay', { next }), { replace: true })
}

/** Shows the success popup in place of the form's. However it is closed, the player is led on. */
export async function welcome(view: LoadView<object>): Promise<void> {
  // From a popup the player goes back to the page beneath. A page with the form has done its job.
  // So has one that is only for guests, which now has nothing to show but that notice.
  const isClosed = document.querySelector('[data-part=page-notice][data-audience=members]')
  const stay = $overlays.get().length > 0 && !isClosed
  await popLayers()
  await openSheet('welcome', view, {})
  const stop = $overlays.listen((open) => {
    if (open.length) return
    stop()
    goOn(stay)
  })
}
