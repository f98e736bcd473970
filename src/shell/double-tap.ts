/** Milliseconds and pixels within which two taps are one gesture. */
const PAUSE = 450
const REACH = 32

/**
 * The first of two quick taps may close a sheet, change the page or move a list. The second would
 * then press whatever has come under the finger, such as a game or the next page's back arrow.
 */
export function dropSecondTaps(): void {
  let first: { x: number; y: number; at: number; control: WeakRef<Element> } | undefined
  let isTouch = false

  function isStray({ x, y, timeStamp, detail, target }: MouseEvent): boolean {
    // The browser counts a mouse's clicks. Keys and scripts count none, and Safari counts no taps.
    if (!first || detail < (isTouch ? 1 : 2)) return false
    if (timeStamp - first.at > PAUSE || Math.hypot(x - first.x, y - first.y) > REACH) return false
    // A phone moves a tap that just misses a control onto it, so the same control always passes.
    const now = [target as Element, document.elementFromPoint(first.x, first.y)].map(controlOf)
    return !now.includes(first.control.deref())
  }

  function judge(event: MouseEvent): void {
    const { x, y, timeStamp: at, target, type } = event
    if (isStray(event)) {
      event.preventDefault()
      event.stopPropagation()
    } else if (type === 'click' && event.detail) {
      const control = controlOf(target as Element)
      first = control && { x, y, at, control: new WeakRef(control) }
    }
  }

  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'), true)
  // A field would take the focus at `mousedown`, and bring up the keyboard.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, judge, true)
}

function controlOf(element: Element | null): Element | undefined {
  return element?.closest('a, button, label, summary') ?? element ?? undefined
}
