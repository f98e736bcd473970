import X from 'virtual:icon/x'
import { type ReactNode, useContext, useEffect, useId, useRef } from 'react'
import { IconButton } from './button.tsx'
import { classes } from './classes.ts'
import { lockScroll } from './scroll-lock.ts'
import styles from './sheet.module.css'
import { SheetContext } from './sheet-context.ts'

interface Props {
  title: string
  position?: 'bottom' | 'center' | 'side' | 'top'
  /** Shown in place of the title, which then only names the sheet for screen readers. */
  heading?: ReactNode
  /** Stays in reach below the content as that scrolls. */
  actions?: ReactNode
  className?: string
  children: ReactNode
}

/** A modal on the native dialog, which traps the focus and gives it back. */
export function Sheet({
  title,
  position = 'bottom',
  heading,
  actions,
  className,
  children,
}: Props) {
  const { open, close, closeLabel, notices } = useContext(SheetContext)
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()

  useEffect(() => {
    const element = dialog.current
    if (!open || !element) return
    element.showModal()
    const unlock = lockScroll()
    return () => {
      element.close()
      unlock()
    }
  }, [open])

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape arrives as `cancel`
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      className={classes(styles.sheet, styles[position], className)}
      onClick={(event) => event.target === event.currentTarget && close()}
      onCancel={(event) => {
        // A file input inside fires `cancel` too.
        if (event.target !== event.currentTarget) return
        event.preventDefault()
        close()
      }}
    >
      <div className={styles.head}>
        <h2 id={titleId} className={heading ? 'visually-hidden' : undefined}>
          {title}
        </h2>
        {heading}
        <IconButton icon={X} label={closeLabel} onClick={close} />
      </div>
      <div className={styles.body}>{children}</div>
      {actions && <div className={styles.actions}>{actions}</div>}
      {notices}
    </dialog>
  )
}
