import { useEffect, useRef } from 'react'
import { $toast } from '#core/toasts.ts'
import { useAtom } from '#parts/use-atom.ts'
import styles from './toaster.module.css'

export function Toaster() {
  const toast = useAtom($toast)
  const bubble = useRef<HTMLParagraphElement>(null)
  // A popover joins the top layer, above any open sheet. Safari has them from version 17.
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
