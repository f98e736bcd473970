import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react'
import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react'
import type Swiper from 'swiper'
import { IconButton } from './button.tsx'
import styles from './carousel.module.css'
import { classes } from './classes.ts'
import { useAutoplay } from './use-autoplay.ts'

interface Props {
  slides: { id: string; content: ReactNode }[]
  labels: { name: string; pause: string; play: string }
  /** Milliseconds for each slide; it stays still without one. */
  autoplay?: number
  /** Adds previous and next buttons, with these labels. */
  arrows?: { previous: string; next: string }
  /** How many slides show at once. With more than one there are no dots. */
  perView?: number
  className?: string
}

/** Looping moves slides behind React's back, so another set of slides gets a fresh carousel. */
export function Carousel(props: Props) {
  return <Slides key={props.slides.map(({ id }) => id).join()} {...props} />
}

function Slides({ slides, labels, autoplay, arrows, perView = 1, className }: Props) {
  const viewport = useRef<HTMLDivElement>(null)
  const [swiper, setSwiper] = useState<Swiper>()
  const [index, setIndex] = useState(0)
  const count = slides.length
  const moves = count > perView
  const { paused, toggle, hold } = useAutoplay(swiper && autoplay, index, () => swiper?.slideNext())

  useEffect(() => {
    if (!moves) return
    let started: Swiper | undefined
    let gone = false
    import('./carousel-engine.ts').then(
      ({ startSwiper }) => {
        if (gone || !viewport.current) return
        started = startSwiper(viewport.current, {
          wrapperClass: `${styles.track}`,
          slideClass: `${styles.slide}`,
          slidesPerView: perView,
          // Swiper needs slides to spare for the seam, and otherwise rewinds.
          loop: count > perView + 1,
          onChange: setIndex,
        })
        setSwiper(started)
      },
      // The first slide is still there.
      () => {},
    )
    return () => {
      gone = true
      started?.destroy()
    }
  }, [count, moves, perView])

  if (!count) return null
  return (
    <section
      aria-label={labels.name}
      className={classes(styles.carousel, className)}
      style={{ '--per-view': perView } as CSSProperties}
      onFocus={({ target }) => hold(!!viewport.current?.contains(target))}
      onBlur={() => hold(false)}
      onKeyDown={({ key }) => {
        const forward = document.dir === 'rtl' ? 'ArrowLeft' : 'ArrowRight'
        if (key === forward) swiper?.slideNext()
        else if (key === 'ArrowLeft' || key === 'ArrowRight') swiper?.slidePrev()
      }}
    >
      <div ref={viewport} className={styles.viewport}>
        <div className={styles.track}>
          {slides.map(({ id, content }, at) => (
            <div key={id} className={styles.slide} inert={(at - index + count) % count >= perView}>
              {content}
            </div>
          ))}
        </div>
      </div>
      {moves && perView === 1 && (
        <div className={styles.dots} aria-hidden>
          {slides.map(({ id }, at) => (
            <i key={id} data-on={at === index ? '' : undefined} />
          ))}
        </div>
      )}
      {moves && arrows && (
        <div className={styles.arrows}>
          <IconButton
            icon={ChevronLeft}
            size={30}
            label={arrows.previous}
            onClick={() => swiper?.slidePrev()}
          />
          <IconButton
            icon={ChevronRight}
            size={30}
            label={arrows.next}
            onClick={() => swiper?.slideNext()}
          />
        </div>
      )}
      {moves && autoplay && (
        <IconButton
          icon={paused ? Play : Pause}
          label={paused ? labels.play : labels.pause}
          size={24}
          className={styles.pause}
          onClick={toggle}
        />
      )}
    </section>
  )
}
