import { Trophy } from 'lucide-react'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { winners } from '#core/lobby.ts'
import { playHref } from '#core/play.ts'
import { Await } from '#parts/await.tsx'
import { Picture } from '#parts/picture.tsx'
import { useResource } from '#parts/use-resource.ts'
import { Scroller } from '#ui/scroller.tsx'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import styles from './winners.module.css'

export function Winners() {
  const state = useResource(winners())
  if (state.data?.winners.length === 0) return null
  const note = state.data?.simulated && <span className={styles.note}>{t('lobby.simulated')}</span>
  return (
    <Section title={t('lobby.winners')} icon={Trophy} tools={note}>
      <Await state={state} skeleton={<SkeletonRows rows={1} height={76} />}>
        {({ winners }) => (
          <Scroller className={styles.winners}>
            {winners.map(({ game, amount }) => (
              <li key={`${game.id}:${amount}`}>
                <a href={playHref(game)} className={styles.winner}>
                  <Picture src={game.image} width={60} height={60} />
                  <span>
                    <bdi>{game.name}</bdi>
                    <strong>{formatMoney(amount)}</strong>
                  </span>
                </a>
              </li>
            ))}
          </Scroller>
        )}
      </Await>
    </Section>
  )
}
