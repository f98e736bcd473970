import ChevronDown from 'virtual:icon/chevron-down'
import Flame from 'virtual:icon/flame'
import Megaphone from 'virtual:icon/megaphone'
import { useLayoutEffect } from 'react'
import type { Notice } from '#contract/feed.ts'
import { summaryOf } from '#contract/plain-text.ts'
import { formatDate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { $session } from '#core/session.ts'
import { Await } from '#parts/await.tsx'
import { Dateline } from '#parts/content/article.tsx'
import { ServerHtml } from '#parts/content/server-html.tsx'
import { useFeed } from '#parts/content/use-feed.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useOpened } from '#parts/use-opened.ts'
import { ButtonLink } from '#ui/button.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import * as styles from './notices.module.css'
import { markRead, restoreMarks } from './read.ts'
import { keepsReadMarks } from './unread.ts'

function Entry({ notice, marks }: { notice: Notice; marks: boolean }) {
  const { id, title, starts, content, read, hot } = notice
  const [open, setOpen] = useOpened(`notice ${id}`)
  function toggle(): void {
    setOpen(!open)
    markRead(id)
  }
  return (
    <li className={styles.entry}>
      <button type="button" aria-expanded={open} onClick={toggle}>
        <span className={styles.line}>
          {starts && <Dateline>{formatDate(starts, '-')}</Dateline>}
          {hot && (
            <span className={styles.hot}>
              <Flame size={14} />
              {t('categories.HOT')}
            </span>
          )}
          {marks && !read && <span className={styles.unread}>{t('notices.unread')}</span>}
          <ChevronDown size={18} className={styles.chevron} />
        </span>
        <strong>{title}</strong>
        {!open && <span className={styles.preview}>{summaryOf(notice)}</span>}
      </button>
      {open && (
        <div className={styles.body}>
          <ServerHtml html={content} level={2} />
          <ButtonLink small variant="secondary" href={href('notice', { id })}>
            {t('promotions.view')}
          </ButtonLink>
        </div>
      )}
    </li>
  )
}

export function Notices() {
  const state = useFeed(({ notices }) => notices, undefined)
  const session = useAtom($session)
  useLayoutEffect(restoreMarks)
  return (
    <Await state={state} skeleton={<SkeletonRows height={104} />}>
      {(notices) =>
        notices.length ? (
          <ul className={styles.entries}>
            {notices.map((notice) => (
              <Entry key={notice.id} notice={notice} marks={keepsReadMarks(session)} />
            ))}
          </ul>
        ) : (
          <State icon={Megaphone} title={t('notices.none')}>
            <ButtonLink variant="secondary" href={href('home')}>
              {t('shell.home')}
            </ButtonLink>
          </State>
        )
      }
    </Await>
  )
}
