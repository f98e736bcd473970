import { Megaphone, Pause, Play } from 'lucide-react'
import { useState } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { useFeed } from '#parts/use-feed.ts'
import { snapshot } from '#parts/use-resource.ts'
import { IconButton } from '#ui/button.tsx'
import styles from './ticker.module.css'

const SECONDS_PER_LETTER = 0.18

export function Ticker() {
  const { data } = useFeed(({ notices }) => notices, snapshot('notices'))
  const [paused, setPaused] = useState(false)
  const text = data?.map(({ title }) => title).join('\u2003•\u2003')
  return (
    <div className={styles.ticker}>
      <Megaphone size={16} className={styles.icon} />
      <a href={href('notices')} className={styles.window} aria-label={t('lobby.notices')}>
        {text ? (
          <span
            className={styles.text}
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
          data && t('lobby.noAnnouncement')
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
