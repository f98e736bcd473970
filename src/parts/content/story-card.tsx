import ChevronRight from 'virtual:icon/chevron-right'
import type { ComponentProps } from 'react'
import { Skeleton, times } from '#ui/state.tsx'
import { Cover, Dateline, FarCover } from './article.tsx'
import { scheduleAttributes } from './schedule.ts'
import * as styles from './story-card.module.css'

interface Props {
  href?: string
  title: string
  cover: string
  text?: string
  date?: string
  /** What a tap does, such as "View". */
  action: string
  eager?: boolean
  /** Far down its list, so its cover waits until it is near. */
  far?: boolean
  /** When it ends, in epoch milliseconds. */
  until?: number
}

export function StoryCards(props: ComponentProps<'ul'>) {
  return <ul {...props} className={styles.cards} />
}

export function StorySkeleton() {
  return (
    <div className={styles.cards}>
      {times(3, (key) => (
        <Skeleton key={key} style={{ blockSize: 300 }} />
      ))}
    </div>
  )
}

/** A promotion or a post in a list. Its title's link covers the whole card. */
export function StoryCard({ href, title, cover, text, date, action, eager, far, until }: Props) {
  return (
    <li className={styles.card} {...scheduleAttributes({ until })}>
      {cover && (far ? <FarCover src={cover} /> : <Cover src={cover} eager={eager} />)}
      <div className={styles.words}>
        <h3 dir="auto">
          <a href={href}>{title}</a>
        </h3>
        {text && <p dir="auto">{text}</p>}
        <div className={styles.foot}>
          {date && <Dateline>{date}</Dateline>}
          <span className={styles.action} aria-hidden>
            {action}
            <ChevronRight size={16} />
          </span>
        </div>
      </div>
    </li>
  )
}
