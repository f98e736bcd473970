import type { CSSProperties, ReactNode } from 'react'
import { classes } from './classes.ts'
import type { IconView } from './icon.tsx'
import styles from './state.module.css'

interface StateProps {
  icon: IconView
  title: string
  text?: string
  tone?: 'neutral' | 'danger' | 'success'
  /** On a wide screen it stands among cards, and is drawn as one. */
  framed?: boolean
  /** The way on. */
  children?: ReactNode
}

/** A result often takes the place of the form that had the focus. */
function catchFocus(element: HTMLElement | null): void {
  const wasDropped = navigator.userActivation?.isActive && document.activeElement === document.body
  if (wasDropped) element?.focus({ preventScroll: true })
}

/** What stands in for content: empty, failed, done. */
export function State({ icon: Icon, title, text, tone = 'neutral', framed, children }: StateProps) {
  return (
    <div
      ref={tone === 'success' ? catchFocus : undefined}
      tabIndex={-1}
      className={classes(styles.state, framed && styles.framed)}
      role={tone === 'danger' ? 'alert' : 'status'}
    >
      <span className={classes(styles.badge, styles[tone])}>
        <Icon size={30} />
      </span>
      <strong className={styles.title}>{title}</strong>
      {text && <p className={styles.text}>{text}</p>}
      {children && <div className={styles.actions}>{children}</div>}
    </div>
  )
}

interface CalloutProps {
  icon: IconView
  tone?: 'neutral' | 'danger' | 'success' | 'warning'
  children: ReactNode
}

/** A message within content. */
export function Callout({ icon: Icon, tone = 'neutral', children }: CalloutProps) {
  return (
    <div
      className={classes(styles.callout, styles[tone])}
      role={tone === 'danger' ? 'alert' : undefined}
    >
      <Icon size={18} />
      <div>{children}</div>
    </div>
  )
}

/** A block of the size that its content will have. */
export function Skeleton({ className, style }: { className?: string; style?: CSSProperties }) {
  return <div data-skeleton="" className={classes(styles.skeleton, className)} style={style} />
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index))
}

interface RowsProps {
  rows?: number
  height?: number
  /** For a wide screen, where what is awaited lies in columns. */
  className?: string
}

export function SkeletonRows({ rows = 6, height = 64, className }: RowsProps) {
  return (
    <div className={classes(styles.rows, className)}>
      {times(rows, (row) => (
        <Skeleton key={row} style={{ blockSize: height }} />
      ))}
    </div>
  )
}
