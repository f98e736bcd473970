let holders = 0

/** iOS ignores `overflow: hidden` on the page, so drags that nothing inside can take are stopped. */
function stopDrag(event: TouchEvent): void {
  if (event.touches.length > 1) return
  for (const target of event.composedPath()) {
    if (!(target instanceof HTMLElement) || target === document.body) continue
    if (target instanceof HTMLDialogElement) break
    const scrolls =
      target.scrollHeight > target.clientHeight || target.scrollWidth > target.clientWidth
    if (scrolls && /auto|scroll/.test(getComputedStyle(target).overflow)) return
  }
  if (event.cancelable) event.preventDefault()
}

/** Holds the page still until every holder has called the function it was given. */
export function lockScroll(): () => void {
  const { style } = document.documentElement
  if (holders++ === 0) {
    style.overflow = 'hidden'
    addEventListener('touchmove', stopDrag, { passive: false })
  }
  return () => {
    if (--holders > 0) return
    style.overflow = ''
    removeEventListener('touchmove', stopDrag)
  }
}
