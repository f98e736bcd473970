import Pause from 'virtual:icon/pause'
import Play from 'virtual:icon/play'
import {
  type CSSProperties,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from 'react'
import { ArrowsSlot } from './arrows-slot.tsx'
import { IconButton } from './button.tsx'
import * as styles from './carousel.module.css'
import type { Engine } from './carousel-engine.ts'
import { classes } from './classes.ts'

const MOST_DOTS = 9

interface Props {
  /** `marks` are attributes by which styles may hide a slide and its dot, until hydration. */
  slides: { id: string; content: ReactNode; marks?: object }[]
  labels: { name: string; pause: string; play: string }
  /** Makes the dots a button with this label, for a player who cannot swipe. */
  next?: string
  /** Milliseconds for each slide; it stays still without one. */
  autoplay?: number
  /** Takes the dots off the slides, to a row of the caller's own under them. */
  controls?(dots: ReactNode, engine?: Engine): ReactNode
  /** How many slides a phone shows at once. With more than one there are no dots. Styles set `--in-view` for a wider screen. */
  perView?: number
  /**
   * Moves by the browser's own scrolling, for pages that cannot afford Swiper's 18 kB. Fetching
   * Swiper at the first touch instead would lose that swipe, which begins before Swiper listens.
   */
  light?: boolean
  /** Its `data-part`. */
  part?: string
  className?: string
}

/** Looping moves slides behind React's back, so another set of slides gets a fresh carousel. */
export function Carousel(props: Props) {
  return <Slides key={props.slides.map(({ id }) => id).join()} {...props} />
}

function Slides({
  slides,
  labels,
  autoplay,
  controls,
  next,
  perView: onPhone = 1,
  light,
  part,
  className,
}: Props) {
  const viewport = useRef<HTMLDivElement>(null)
  const [engine, setEngine] = useState<Engine>()
  const [measured, setPerView] = useState<number>()
  const perView = measured ?? onPhone
  const [index, setIndex] = useState(0)
  // Pictures load one slide ahead, or all at once when the player takes hold.
  const [reached, setReached] = useState(0)
  if (index > reached) setReached(index)
  const count = slides.length
  const moves = count > perView
  const { paused, toggle, hold } = useAutoplay(engine && autoplay, index, () => {
    // Out of sight, each move would only fetch another picture.
    const box = viewport.current?.getBoundingClientRect()
    if (box && box.bottom > 0 && box.top < innerHeight) engine?.slideNext()
  })

  useEffect(() => {
    const element = viewport.current
    if (!element) return
    // It reports once layout is done, so reading the style costs nothing.
    const observer = new ResizeObserver(() =>
      setPerView(Number(getComputedStyle(element).getPropertyValue('--in-view')) || onPhone),
    )
    observer.observe(element)
    return () => observer.disconnect()
  }, [onPhone])

  useEffect(() => {
    // Swiper sizes the slides, so it waits until it is known how many show.
    if (!moves || !measured) return
    let started: Engine | undefined
    let gone = false
    const loading = light ? import('./snap-engine.ts') : import('./carousel-engine.ts')
    loading.then(
      ({ start }) => {
        if (gone || !viewport.current) return
        started = start(viewport.current, {
          wrapperClass: `${styles.track}`,
          slideClass: `${styles.slide}`,
          slidesPerView: measured,
          // Swiper needs slides to spare for the seam, and otherwise rewinds.
          loop: count > measured + 1,
          onChange: setIndex,
        })
        setEngine(started)
      },
      // The first slide is still there.
      () => {},
    )
    return () => {
      gone = true
      started?.destroy()
      setEngine(undefined)
      setIndex(0)
    }
  }, [count, moves, measured, light])

  if (!count) return null
  const isInView = (at: number) => (at - index + count) % count < perView
  // More would not fit, so they move along with the slides.
  const firstDot = Math.max(0, Math.min(index - (MOST_DOTS >> 1), count - MOST_DOTS))
  const dots = (
    <div className={styles.dots} aria-hidden>
      {slides.slice(firstDot, firstDot + MOST_DOTS).map(({ id, marks }, at) => (
        <i key={id} {...marks} data-on={isInView(firstDot + at) ? '' : undefined} />
      ))}
    </div>
  )
  return (
    <section
      data-part={part}
      // Finding the marks with `:has()` would double the style work of all of home.
      data-marked={slides.some(({ marks }) => marks) || undefined}
      aria-label={labels.name}
      className={classes(styles.carousel, className)}
      style={{ '--per-view': onPhone } as CSSProperties}
      onFocus={({ target }) => hold(!!viewport.current?.contains(target))}
      onPointerDown={() => setReached(count)}
      onBlur={() => hold(false)}
      onKeyDown={(event) => {
        const { key, target } = event
        if (!engine || (key !== 'ArrowLeft' && key !== 'ArrowRight')) return
        // A scrolling viewport would move a second time.
        event.preventDefault()
        // The slide that leaves turns inert, which would drop the focus.
        if (viewport.current?.contains(target as Node)) viewport.current.focus()
        if (key === (document.dir === 'rtl' ? 'ArrowLeft' : 'ArrowRight')) engine.slideNext()
        else engine.slidePrev()
      }}
    >
      {engine && !controls && (
        <ArrowsSlot
          row={viewport}
          step={(by) => (by > 0 ? engine.slideNext() : engine.slidePrev())}
        />
      )}
      <div ref={viewport} className={styles.viewport} tabIndex={engine ? 0 : undefined}>
        <div className={styles.track}>
          {slides.map(({ id, content, marks }, at) => (
            <div
              key={id}
              {...marks}
              className={styles.slide}
              inert={engine && !isInView(at)}
              data-ahead={at >= reached + perView + (engine ? 1 : 0) ? '' : undefined}
            >
              {content}
            </div>
          ))}
        </div>
      </div>
      {moves &&
        onPhone === 1 &&
        (controls?.(dots, engine) ?? (
          <div className={styles.over}>
            {dots}
            {next && (
              <button
                type="button"
                aria-label={next}
                className={styles.next}
                onClick={() => engine?.slideNext()}
              />
            )}
          </div>
        ))}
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

/**
 * Calls `advance` every `delay` milliseconds, counted anew when `step` changes. It starts paused
 * for players who ask for less motion, and waits while held or while the tab is hidden.
 */
function useAutoplay(delay: number | undefined, step: number, advance: () => void) {
  const [paused, setPaused] = useState(false)
  const [held, hold] = useState(false)
  const tick = useEffectEvent(() => document.hidden || advance())

  useEffect(() => setPaused(matchMedia('(prefers-reduced-motion: reduce)').matches), [])
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new step gets its full time
  useEffect(() => {
    if (!delay || paused || held) return
    const timer = setInterval(tick, delay)
    return () => clearInterval(timer)
  }, [delay, paused, held, step])

  return { paused, toggle: () => setPaused(!paused), hold }
}
