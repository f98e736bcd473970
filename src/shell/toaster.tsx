import { useEffect, useRef, useState } from 'react'
import { $toast } from '#core/toasts.ts'
import { useAtom } from '#parts/use-atom.ts'
import * as styles from './toaster.module.css'

/** A live region announces only what changes after it has been exposed for a moment. */
const EXPOSURE = 100

/** The page and each sheet have one, and the one in front shows the toast. */
export function Toaster({ inFront }: { inFront: boolean }) {
  const current = useAtom($toast)
  const [isExposed, setExposed] = useState(inFront)
  useEffect(() => {
    const timer = setTimeout(() => setExposed(inFront), inFront ? EXPOSURE : 0)
    return () => clearTimeout(timer)
  }, [inFront])
  const toast = inFront && isExposed ? current : undefined
  const bubble = useRef<HTMLParagraphElement>(null)
  // A popover joins the top layer, so no sheet clips it. Safari has them from version 17.
  useEffect(() => {
    if (toast && bubble.current?.isConnected) bubble.current.showPopover?.()
  }, [toast])
  return (
    <div role="status">
      {toast && (
        <p
          key={toast.text}
          ref={bubble}
          popover="manual"
          className={styles.toast}
          data-tone={toast.tone}
        >
          {toast.text}
        </p>
      )}
    </div>
  )
}
