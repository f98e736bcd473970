import ChevronDown from 'virtual:icon/chevron-down'
import Flame from 'virtual:icon/flame'
import Megaphone from 'virtual:icon/megaphone'
import type { Notice } from '#contract/feed.ts'
import { summaryOf } from '#contract/plain-text.ts'
import { formatDate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { pagedResource } from '#core/paged-resource.ts'
import { $session } from '#core/session.ts'
import { Await } from '#parts/await.tsx'
import { Dateline } from '#parts/content/article.tsx'
import { type FeedList, readFeedList, useFeedList } from '#parts/content/feed-list.ts'
import { ServerHtml } from '#parts/content/server-html.tsx'
import { useFeedItem } from '#parts/content/use-feed.ts'
import { LoadMore } from '#parts/load-more.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useOpened } from '#parts/use-opened.ts'
import { WindowedList } from '#parts/windowed-list.tsx'
import { ButtonLink } from '#ui/button.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import * as styles from './notices.module.css'
import { $opened, markRead, restoreMarks } from './read.ts'
import { keepsReadMarks } from './unread.ts'

const notices = pagedResource<FeedList<'notices'>>(
  async (_, page) => {
    const list = await readFeedList('notices', page)
    restoreMarks(list.items)
    return list
  },
  { session: 'optional' },
)

/** For a notice that was listed without its content. */
function FetchedBody({ id }: { id: string }) {
  return (
    <Await state={useFeedItem('notices', id)} skeleton={<SkeletonRows rows={1} height={48} />}>
      {(notice) =>
        notice ? <ServerHtml html={notice.content} level={2} /> : <p>{t('notices.missing')}</p>
      }
    </Await>
  )
}

function Entry({ notice, isUnread }: { notice: Notice; isUnread: boolean }) {
  const { id, title, starts, content, hot } = notice
  const [open, setOpen] = useOpened(`notice ${id}`)
  function toggle(): void {
    setOpen(!open)
    markRead(notice)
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
          {isUnread && <span className={styles.unread}>{t('notices.unread')}</span>}
          <ChevronDown size={18} className={styles.chevron} />
        </span>
        <strong>{title}</strong>
        {!open && <span className={styles.preview}>{summaryOf(notice)}</span>}
      </button>
      {open && (
        <div className={styles.body}>
          {content ? <ServerHtml html={content} level={2} /> : <FetchedBody id={id} />}
          <ButtonLink small variant="secondary" href={href('notice', { id })}>
            {t('promotions.view')}
          </ButtonLink>
        </div>
      )}
    </li>
  )
}

export function Notices() {
  const { state, pages } = useFeedList('notices', notices())
  const hasMarks = keepsReadMarks(useAtom($session))
  const opened = useAtom($opened)
  return (
    <>
      <Await state={state} skeleton={<SkeletonRows height={104} />}>
        {({ items, page, pages }) =>
          items.length || page < pages ? (
            <WindowedList items={items} onNear={state.onNear} className={styles.entries}>
              {(notice) => (
                <Entry
                  key={notice.id}
                  notice={notice}
                  isUnread={hasMarks && !notice.read && !opened.includes(notice.id)}
                />
              )}
            </WindowedList>
          ) : (
            <State icon={Megaphone} title={t('notices.none')}>
              <ButtonLink variant="secondary" href={href('home')}>
                {t('shell.home')}
              </ButtonLink>
            </State>
          )
        }
      </Await>
      <LoadMore state={state} pages={pages} />
    </>
  )
}
