/** Where reading and tabbing go on from, once what had the focus is gone. */
export function focusMain(): void {
  document.getElementById('main')?.focus({ preventScroll: true })
}

/**
 * Gives a function that returns the focus to where it is now. A dialog does so itself, but not when
 * it closes together with another, or when its opener has gone, as "Log in" does on logging in.
 */
export function rememberFocus(): () => void {
  const opener = document.activeElement
  const isLost = () => document.activeElement?.matches('body, dialog:not([open]) *')
  return () => {
    if (isLost() && opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    if (isLost()) focusMain()
  }
}
