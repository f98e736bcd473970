import Megaphone from 'virtual:icon/megaphone'
import Pause from 'virtual:icon/pause'
import Play from 'virtual:icon/play'
import { type MouseEvent, useState } from 'react'
import { shownOnHome } from '#contract/feed.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { openSheet } from '#core/overlays.ts'
import { glance } from '#parts/content/feed.ts'
import { scheduleAttributes } from '#parts/content/schedule.ts'
import { useFeed } from '#parts/content/use-feed.ts'
import { useSupports } from '#parts/use-flag.ts'
import { snapshot } from '#parts/use-resource.ts'
import { IconButton } from '#ui/button.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import * as styles from './ticker.module.css'

const SECONDS_PER_LETTER = 0.18

/** Until the page has hydrated, the link leads to the list instead. */
function openPopup(event: MouseEvent): void {
  event.preventDefault()
  openSheet('announcements', async () => (await import('./ticker-sheet.tsx')).TickerSheet, {})
}

export function Ticker() {
  const data = useFeed('notices', glance, snapshot('notices')).data?.slice(0, shownOnHome.notices)
  const [paused, setPaused] = useState(false)
  const text = data?.map(({ title }) => title).join('\u2003•\u2003')
  // The built line is one text, so once any of it has ended it waits for the script.
  const ends = useHydrated() ? [] : (data ?? []).flatMap((notice) => notice.ends ?? [])
  if (!useSupports('announcements')) return null
  return (
    <div data-part="ticker" className={styles.ticker}>
      <Megaphone size={16} className={styles.icon} />
      <a href={href('notices')} className={styles.window} onClick={openPopup}>
        <span className="visually-hidden">{t('notices.title')}</span>
        {text ? (
          <span
            className={styles.text}
            {...scheduleAttributes({ until: ends.sort((a, b) => a - b)[0] })}
            style={{
              animationDuration: `${Math.round(text.length * SECONDS_PER_LETTER)}s`,
              animationPlayState: paused ? 'paused' : undefined,
            }}
          >
            {/* Twice, so that the end runs into the start. */}
            <span>{text}</span>
            <span aria-hidden>{text}</span>
          </span>
        ) : (
          data && t('notices.none')
        )}
      </a>
      {text && (
        <IconButton
          icon={paused ? Play : Pause}
          size={14}
          label={t(paused ? 'common.resume' : 'common.pause')}
          className={styles.pause}
          onClick={() => setPaused(!paused)}
        />
      )}
    </div>
  )
}
