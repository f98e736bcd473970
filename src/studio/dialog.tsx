import X from 'virtual:icon/x'
import { type ReactNode, useEffect, useId, useRef } from 'react'
import { flushSync } from 'react-dom'

interface Props {
  title: string
  className?: string
  onClose(): void
  children: ReactNode
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, className, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null)
  const heading = useId()
  useEffect(() => {
    const opener = document.activeElement
    dialog.current?.showModal()
    dialog.current?.querySelector<HTMLElement>('[data-first]')?.focus()
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus()
    }
  }, [])
  /** Escape has closed it already, which its owner may not allow just now. */
  function close(): void {
    flushSync(onClose)
    dialog.current?.showModal()
  }
  return (
    <dialog ref={dialog} className={className} aria-labelledby={heading} onClose={close}>
      <header className="line">
        <h2 id={heading}>{title}</h2>
        <button type="button" className="icon quiet" aria-label="Close" onClick={onClose}>
          <X size={18} />
        </button>
      </header>
      {children}
    </dialog>
  )
}
