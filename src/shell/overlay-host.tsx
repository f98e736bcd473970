import { type ComponentType, useEffect, useState } from 'react'
import { loadAllMessages, t } from '#core/i18n.ts'
import { $overlays, closeOverlay, type Overlay, type OverlayName } from '#core/overlays.ts'
import { toast, toastDurations } from '#core/toasts.ts'
import { NetworkNotice } from '#features/status/network-notice.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Boundary } from '#ui/boundary.tsx'
import { SheetContext } from '#ui/sheet-context.ts'
import { watchReturnFromGame } from './after-game.ts'
import { rememberFocus } from './focus.ts'
import { overlayViews } from './overlay-views.ts'
import { Toaster } from './toaster.tsx'

/** Long enough for the slowest closing animation. */
const LINGER = 500

interface LayerProps {
  overlay: Overlay
  open: boolean
  isTop: boolean
}

function giveUp(name: string, reason: string): void {
  closeOverlay(name)
  toast(reason, { tone: 'danger', duration: toastDurations.short })
}

function Layer({ overlay: { name, load, props }, open, isTop }: LayerProps) {
  const [View, setView] = useState<ComponentType<object>>()
  useEffect(() => {
    // Not `lazy()`: Suspense holds content back for 300 ms once it has shown a fallback.
    const named = () => [overlayViews[name as OverlayName](), loadAllMessages()] as const
    Promise.all(load ? [load()] : named()).then(
      ([view]) => setView(() => view as ComponentType<object>),
      () => giveUp(name, t('errors.offline')),
    )
  }, [name, load])
  const sheet = {
    open,
    close: () => closeOverlay(name),
    closeLabel: t('common.close'),
    notices: <Toaster inFront={isTop} />,
  }
  return (
    <Boundary onFail={() => giveUp(name, t('errors.unknown'))}>
      <SheetContext value={sheet}>{View && <View {...props} />}</SheetContext>
    </Boundary>
  )
}

/** Shows the open overlays and the toast. It lives on from page to page. */
export function OverlayHost() {
  const open = useAtom($overlays)
  const [shown, setShown] = useState(open)
  const added = open.filter((overlay) => !shown.includes(overlay))
  if (added.length) setShown([...shown, ...added])
  useEffect(() => {
    const timer = setTimeout(() => setShown(open), LINGER)
    return () => clearTimeout(timer)
  }, [open])
  useEffect(watchReturnFromGame, [])
  const isCovered = open.length > 0
  useEffect(() => (isCovered ? rememberFocus() : undefined), [isCovered])
  return (
    <>
      {shown.map((overlay) => (
        <Layer
          key={overlay.id}
          overlay={overlay}
          open={open.includes(overlay)}
          isTop={overlay === open.at(-1)}
        />
      ))}
      <NetworkNotice />
      <Toaster inFront={!isCovered} />
    </>
  )
}
