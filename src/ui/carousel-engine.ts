import Swiper from 'swiper'

export interface Engine {
  slideNext(): void
  slidePrev(): void
  destroy(): void
}

export interface EngineOptions {
  wrapperClass: string
  slideClass: string
  slidesPerView: number
  loop: boolean
  onChange(index: number): void
}

/** Pixels that a finger must travel to change the slide, however fast it moves. */
const SWIPE = 60
/** Pixels of that travel which could still be a tap, and which Swiper does not count. */
const SLACK = 5
const GAP = 12

/** Swiper's core alone, on markup that is already there. This module loads after the first paint. */
export function start(element: HTMLElement, { onChange, ...options }: EngineOptions): Engine {
  return new Swiper(element, {
    ...options,
    speed: 400,
    spaceBetween: GAP,
    rewind: !options.loop,
    threshold: SLACK,
    longSwipesMs: -1,
    on: {
      realIndexChange: (swiper) => onChange(swiper.realIndex),
      // Ending a loop puts the slides back in order. Chromium never frees a picture with `sizes` that
      // is moved once it has left the page.
      beforeDestroy({ params }) {
        params.loop &&= element.isConnected
      },
      // Swiper takes the distance as a share of a slide, whose width changes as the phone turns.
      touchStart({ params, width }) {
        params.longSwipesRatio = ((SWIPE - SLACK) * options.slidesPerView) / (width + GAP)
      },
    },
  })
}
