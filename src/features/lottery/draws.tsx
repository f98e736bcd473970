import Timer from 'virtual:icon/timer'
import { useEffect, useState } from 'react'
import { $query } from '#core/address.ts'
import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { openSheet } from '#core/overlays.ts'
import { isAbsent } from '#gateway/error.ts'
import type { Lottery, LotteryType } from '#gateway/lottery.ts'
import { Await } from '#parts/await.tsx'
import { Picture } from '#parts/picture.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useSupports } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button } from '#ui/button.tsx'
import { Scroller } from '#ui/scroller.tsx'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import { Balls } from './balls.tsx'
import * as styles from './draws.module.css'
import { lotteries } from './lotteries.ts'
import { formatCountdown, nextDraws, type TimedDraw, untilStale } from './next-draws.ts'

function Ticking({ due }: { due: number }) {
  const [now, setNow] = useState(() => performance.now())
  useEffect(() => {
    const timer = setInterval(() => setNow(performance.now()), 500)
    return () => clearInterval(timer)
  }, [])
  return (
    <strong role="timer">
      {due > now ? <bdi>{formatCountdown(due - now)}</bdi> : t('lottery.drawing')}
    </strong>
  )
}

/** The time left by the gateway's clock or, without that, the time of the draw. */
function Countdown({ draw: { due, time } }: { draw: TimedDraw }) {
  return due === undefined ? <strong>{formatDateTime(time)}</strong> : <Ticking due={due} />
}

const loadMenu = async () => (await import('./menu-sheet.tsx')).MenuSheet

/** Loads the next draws again after each one. */
function useNextDraws(type: LotteryType) {
  const state = useResource(nextDraws(type))
  const { data, busy, error, reload } = state
  useEffect(() => {
    if (!data || busy || isAbsent(error)) return
    const timer = setTimeout(() => document.hidden || reload(), untilStale(data, performance.now()))
    return () => clearTimeout(timer)
  }, [data, busy, error, reload])
  return state
}

function DrawCard({ lottery, draw }: { lottery: Lottery; draw?: TimedDraw }) {
  const { name, image } = lottery.game
  const last = draw?.last
  return (
    <li className={styles.card}>
      <div className={styles.head}>
        <Picture src={image} width={48} height={48} />
        <h3>{name}</h3>
      </div>
      {last && last.numbers.length > 0 && (
        <figure className={styles.last}>
          <figcaption>
            <small>{t('lottery.last')}</small>
            {last.number && <small>{t('lottery.draw', { number: last.number })}</small>}
          </figcaption>
          <Balls numbers={last.numbers} label={t('lottery.last')} />
        </figure>
      )}
      <div className={styles.foot}>
        {draw && (
          <p>
            <small>{t(draw.due ? 'lottery.nextIn' : 'lottery.next')}</small>
            <Countdown draw={draw} />
            <small>{t('lottery.draw', { number: draw.number })}</small>
          </p>
        )}
        <Button
          small
          aria-label={`${t('play.title')}: ${name}`}
          onClick={() => openSheet('lottery-menu', loadMenu, { lottery })}
        >
          {t('play.title')}
        </Button>
      </div>
    </li>
  )
}

export function Draws({ type }: { type: LotteryType }) {
  const { vassalage } = useAtom($query)
  const all = useResource(lotteries())
  const next = useNextDraws(type)
  const shown = all.data?.lotteries.filter(
    ({ game }) => game.type === type && (!vassalage || game.provider === vassalage),
  )
  if (!useSupports('lotteryList', 'lotteryNumero') || shown?.length === 0) return null
  const skeleton = <SkeletonRows rows={1} height={220} />
  const results = {
    href: href('lotteryResults', { code: shown?.[0]?.code }),
    label: t('lottery.results'),
  }
  return (
    <Section
      title={t('lottery.draws') + (all.data?.simulated ? ` · ${t('lobby.simulated')}` : '')}
      icon={Timer}
      more={results}
    >
      <Await state={all} skeleton={skeleton}>
        {() => (
          <Await state={next} skeleton={skeleton}>
            {(draws) => (
              <Scroller className={styles.draws}>
                {shown?.map((lottery) => (
                  <DrawCard
                    key={lottery.code}
                    lottery={lottery}
                    draw={draws.find(({ code }) => code === lottery.code)}
                  />
                ))}
              </Scroller>
            )}
          </Await>
        )}
      </Await>
    </Section>
  )
}
