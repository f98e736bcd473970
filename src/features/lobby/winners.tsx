import Trophy from 'virtual:icon/trophy'
import type { Winner } from '#contract/lobby.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { Await, Failed } from '#parts/await.tsx'
import { winners } from '#parts/games/lobby.ts'
import { playHref } from '#parts/games/play-link.ts'
import { Picture } from '#parts/picture.tsx'
import { Marketing } from '#parts/player/marketing.tsx'
import { $breakStatus, saferStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useSupports } from '#parts/use-flag.ts'
import { useOpened } from '#parts/use-opened.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button } from '#ui/button.tsx'
import { Carousel } from '#ui/carousel.tsx'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import { useNear } from '#ui/use-near.ts'
import * as styles from './winners.module.css'

type Entry = Winner & { id: string }

const FIRST_ROWS = 5

function Win({ game, amount, className }: Winner & { className?: string }) {
  const href = 'id' in game ? playHref(game) : undefined
  const Tag = href ? 'a' : 'div'
  return (
    <Tag href={href} className={className}>
      <span className={styles.art}>
        <Picture src={game.image} width={44} height={44} />
      </span>
      <bdi>{game.name}</bdi>
      <strong>{formatMoney(amount)}</strong>
    </Tag>
  )
}

/** Two show at once, so it moves only with more than two. */
function WinCarousel({ wins }: { wins: Entry[] }) {
  return (
    <Carousel
      perView={2}
      autoplay={4000}
      className={styles.carousel}
      labels={{ name: t('lobby.winners'), pause: t('common.pause'), play: t('common.resume') }}
      slides={wins.map((win) => ({
        id: win.id,
        content: <Win {...win} className={styles.card} />,
      }))}
    />
  )
}

function WinList({ wins }: { wins: Entry[] }) {
  const [isWhole, setWhole] = useOpened('winners')
  const sorted = wins.toSorted((a, b) => b.amount - a.amount)
  return (
    <div className={styles.list}>
      <ol>
        {sorted.slice(0, isWhole ? undefined : FIRST_ROWS).map((win) => (
          <li key={win.id}>
            <Win {...win} className={styles.row} />
          </li>
        ))}
      </ol>
      {wins.length > FIRST_ROWS && (
        <Button wide variant="quiet" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {t(isWhole ? 'common.close' : 'common.viewAll')}
        </Button>
      )}
    </div>
  )
}

export function Winners() {
  const [frame, isNear] = useNear()
  const state = useResource(winners(), { enabled: isNear })
  const wins = state.data?.winners.map((win, place) => ({
    ...win,
    id: `${place}:${win.game.name}`,
  }))
  const breakStatus = useAtom($breakStatus)
  if (!useSupports('winnerBoard') || wins?.length === 0) return null
  // A failure is no offer, and home must not lose its offers without a word.
  if (breakStatus === 'failed' || (breakStatus === 'asking' && !wins && state.error)) {
    const retry = () => Promise.all([saferStatus().reload(), state.reload()])
    return <Failed error={state.error} retry={retry} />
  }
  const isList = brand().home.winners === 'list'
  const Board = isList ? WinList : WinCarousel
  const note = state.data?.simulated && (
    <span className={isList ? styles.note : styles.noteBeside}>{t('lobby.simulated')}</span>
  )
  return (
    <Marketing ref={frame}>
      <Section title={t('lobby.winners')} icon={Trophy} tools={note}>
        <Await
          state={{ ...state, data: wins }}
          skeleton={<SkeletonRows rows={1} height={isList ? 348 : 96} />}
        >
          {(wins) => <Board wins={wins} />}
        </Await>
      </Section>
    </Marketing>
  )
}
