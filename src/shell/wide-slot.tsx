import { type ReactNode, useEffect, useState } from 'react'
import { breakpoints } from '#contract/breakpoints.ts'
import { loadAllMessages } from '#core/i18n.ts'

/** Shows the rail's links and the rows' arrows while the window is wide, and only then fetches them. */
export function WideSlot() {
  const [view, setView] = useState<ReactNode>()
  useEffect(() => {
    const wide = matchMedia(breakpoints.wide)
    async function follow(): Promise<void> {
      const loaded =
        wide.matches && (await Promise.all([import('./wide/extras.tsx'), loadAllMessages()]))
      const Extras = loaded && wide.matches && loaded[0].WideExtras
      setView(Extras && <Extras />)
    }
    // Without them the tabs and the menu still lead everywhere, and rows still scroll.
    const update = () => void follow().catch(() => {})
    update()
    wide.addEventListener('change', update)
    return () => wide.removeEventListener('change', update)
  }, [])
  return view
}
