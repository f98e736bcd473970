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
  const { open, yields, close, closeLabel, notices } = useContext(SheetContext)
  const dialog = useRef<HTMLDialogElement>(null)
  const focused = useRef<HTMLElement>(null)
  const titleId = useId()

  useEffect(() => {
    const element = dialog.current
    if (!open || !element) return
    return () => element.close()
  }, [open])

  useEffect(() => {
    const element = dialog.current
    if (!open || !element) return
    const wasOpen = element.open
    focused.current = element.querySelector<HTMLElement>(':focus') ?? focused.current
    // Only reopening moves a dialog into or out of the top layer, and the player is not to see that.
    element.close()
    if (yields) element.show()
    else element.showModal()
    if (wasOpen) {
      for (const animation of element.getAnimations()) animation.finish()
      focused.current?.focus({ preventScroll: true })
    }
    // A widget may be taller than the screen.
    return yields ? undefined : lockScroll()
  }, [open, yields])

  return (
    <>
      {open && yields && <div className={styles.scrim} />}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Escape arrives as `cancel` */}
      <dialog
        ref={dialog}
        data-part="sheet"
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
    </>
  )
}
