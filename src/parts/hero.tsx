import type { ReactNode } from 'react'
import { classes } from '#ui/classes.ts'
import styles from './hero.module.css'

interface Props {
  art: 'gift' | 'crown' | 'chest' | 'coins'
  title: ReactNode
  text?: ReactNode
}

/** The illustrated card that opens a screen. */
export function Hero({ art, title, text }: Props) {
  return (
    <div className={classes(styles.hero, styles[art])}>
      <h2>{title}</h2>
      {text && <p>{text}</p>}
    </div>
  )
}

/** A form or a card under a hero. A wide screen shows the hero as a poster beside it. */
export function HeroPage(props: Props & { className?: string; children: ReactNode }) {
  const { className, children, ...hero } = props
  return (
    <div className={classes(styles.page, className)}>
      <Hero {...hero} />
      <div className={styles.body}>{children}</div>
    </div>
  )
}
