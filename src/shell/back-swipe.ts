import { $layers, popLayers } from '#core/navigation.ts'

const SWIPE = 100
/** Further in, a sideways swipe belongs to carousels and game rows. */
const EDGE = 32

function back(): void {
  if ($layers.get()) popLayers($layers.get() - 1)
  else document.getElementById('back')?.click()
}

/** For the installed app, where no browser offers the gesture. */
export function watchBackSwipe(): void {
  let start: Touch | undefined
  const inward = ({ clientX }: Touch) => (document.dir === 'rtl' ? innerWidth - clientX : clientX)
  function begin({ touches }: TouchEvent): void {
    start = touches.length === 1 ? touches[0] : undefined
  }
  function end({ changedTouches: [touch] }: TouchEvent): void {
    if (!start || !touch || inward(start) > EDGE) return
    const along = inward(touch) - inward(start)
    if (along >= SWIPE && along > Math.abs(touch.clientY - start.clientY) * 2) back()
  }
  addEventListener('touchstart', begin, { passive: true })
  addEventListener('touchend', end, { passive: true })
}
