import type { Engine, EngineOptions } from './carousel-engine.ts'

/** A carousel on CSS scroll snapping. It rewinds where Swiper would loop. */
export function start(
  element: HTMLElement,
  { slideClass, slidesPerView, onChange }: EngineOptions,
): Engine {
  const slides = element.getElementsByClassName(slideClass) as HTMLCollectionOf<HTMLElement>
  // Negative in a right-to-left page, as scroll positions are there.
  const step = () => (slides[1]?.offsetLeft ?? 0) - (slides[0]?.offsetLeft ?? 0)
  const index = () => Math.round(element.scrollLeft / step()) || 0
  const stops = slides.length - slidesPerView + 1
  const move = (by: number) => element.scrollTo({ left: ((index() + by + stops) % stops) * step() })
  const report = () => onChange(index())

  // One that starts again, as when a tablet is turned, may have been moved.
  if (element.hasAttribute('data-snap')) report()
  element.toggleAttribute('data-snap', true)
  element.addEventListener('scroll', report, { passive: true })
  return {
    slideNext: () => move(1),
    slidePrev: () => move(-1),
    destroy: () => element.removeEventListener('scroll', report),
  }
}
