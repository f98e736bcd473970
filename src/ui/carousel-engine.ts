import Swiper from 'swiper'

interface Options {
  wrapperClass: string
  slideClass: string
  speed: number
  loop: boolean
  onChange(index: number): void
}

/** Swiper's core alone, on markup that is already there. This module loads after the first paint. */
export function startSwiper(element: HTMLElement, { onChange, ...options }: Options): Swiper {
  return new Swiper(element, {
    ...options,
    spaceBetween: 12,
    rewind: !options.loop,
    on: { realIndexChange: (swiper) => onChange(swiper.realIndex) },
  })
}
