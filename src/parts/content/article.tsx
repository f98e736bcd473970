import CalendarDays from 'virtual:icon/calendar-days'
import FileQuestionMark from 'virtual:icon/file-question-mark'
import type { ReactNode } from 'react'
import { t } from '#core/i18n.ts'
import { Picture } from '#parts/picture.tsx'
import { ButtonLink } from '#ui/button.tsx'
import { Skeleton, SkeletonRows, State } from '#ui/state.tsx'
import { useNear } from '#ui/use-near.ts'
import * as styles from './article.module.css'
import { ServerHtml } from './server-html.tsx'

/** A 2:1 picture that keeps its room if it cannot be loaded. */
export function Cover({ src, eager }: { src: string; eager?: boolean }) {
  return (
    <Picture
      src={src}
      width={800}
      height={400}
      loading={eager ? 'eager' : 'lazy'}
      className={styles.cover}
      fallback={<div className={styles.cover} />}
    />
  )
}

/** A cover that is fetched a screen ahead. Lazy loading alone reaches three screens down. */
export function FarCover({ src }: { src: string }) {
  const [room, isNear] = useNear(1)
  return isNear ? <Cover src={src} /> : <div ref={room} className={styles.cover} />
}

export function Dateline({ children }: { children: ReactNode }) {
  return (
    <span className={styles.dateline}>
      <CalendarDays size={14} />
      {children}
    </span>
  )
}

interface Props {
  title: string
  cover?: string
  date?: string
  html: string
}

/** A promotion, notice, help article or post, whole. */
export function Article({ title, cover, date, html }: Props) {
  return (
    <article className={styles.article}>
      {cover && <Cover src={cover} eager />}
      <div className={styles.head}>
        <h2 dir="auto">{title}</h2>
        {date && <Dateline>{date}</Dateline>}
      </div>
      <div className={styles.body}>
        <ServerHtml html={html} />
      </div>
    </article>
  )
}

export function ArticleSkeleton({ cover }: { cover?: boolean }) {
  return (
    <div className={styles.skeleton}>
      {cover && <Skeleton className={styles.blank} />}
      <SkeletonRows rows={2} height={110} />
    </div>
  )
}

/** For an address that names nothing. `list` is the way on. */
export function Missing({ title, list }: { title: string; list?: string }) {
  return (
    <State icon={FileQuestionMark} title={title}>
      <ButtonLink variant="secondary" href={list} data-replace>
        {t('common.viewAll')}
      </ButtonLink>
    </State>
  )
}
