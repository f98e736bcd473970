import Info from 'virtual:icon/info'
import Trophy from 'virtual:icon/trophy'
import { $query } from '#core/address.ts'
import { gateway } from '#core/connection.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { resource } from '#core/resource.ts'
import { getLeaderboard } from '#gateway/club.ts'
import { Await } from '#parts/await.tsx'
import { Hero } from '#parts/hero.tsx'
import { Offered } from '#parts/player/offered.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { List } from '#ui/list.tsx'
import { Callout, State } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import * as styles from './club.module.css'

/** In days. */
const periods = [1, 7, 30] as const

const leaderboard = resource((days: number) => getLeaderboard(gateway(), days), {
  session: 'optional',
})

export function Leaderboard() {
  return (
    <Offered>
      <Board />
    </Offered>
  )
}

function Board() {
  const asked = Number(useAtom($query).days)
  const days = periods.find((period) => period === asked) ?? periods[0]
  return (
    <>
      <Hero art="crown" title={t('club.boardTitle')} text={t('club.boardText')} />
      <div className={styles.period}>
        <Tabs
          label={t('club.period')}
          value={days}
          onChange={(days) => setQuery({ days })}
          options={periods.map((value) => ({ value, label: t(`club.days${value}`) }))}
        />
      </div>
      <Await state={useResource(leaderboard(days))}>
        {({ places, simulated }) => (
          <>
            {simulated && <Callout icon={Info}>{t('club.simulated')}</Callout>}
            {places.length ? (
              <List className={styles.board}>
                {places.map(({ place, name, amount, own }) => (
                  <li key={place} className={styles.place} aria-current={own || undefined}>
                    <b>{place}</b>
                    <bdi translate={own ? 'yes' : 'no'}>{own ? t('club.you') : name}</bdi>
                    <bdi className={styles.amount}>{formatMoney(amount)}</bdi>
                  </li>
                ))}
              </List>
            ) : (
              <State icon={Trophy} title={t('club.noWins')} />
            )}
          </>
        )}
      </Await>
    </>
  )
}
