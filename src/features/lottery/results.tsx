import { useEffect } from 'react'
import { $query } from '#core/address.ts'
import { supports } from '#core/feature-flags.ts'
import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { brand } from '#core/page.ts'
import { Await } from '#parts/await.tsx'
import { Picture } from '#parts/picture.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useSupports } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { List } from '#ui/list.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { Balls } from './balls.tsx'
import { lotteries } from './lotteries.ts'
import { NoResults } from './no-results.tsx'
import * as styles from './results.module.css'
import { followDraws, results } from './results-store.ts'
import { VietnamResults } from './vietnam-results.tsx'

function BallResults({ code }: { code: string }) {
  useEffect(() => followDraws(results(code)), [code])
  return (
    <Await state={useResource(results(code))}>
      {(draws) =>
        draws.length ? (
          <List cards className={styles.results}>
            {draws.map(({ number, time, numbers }) => (
              <li key={[number, time, numbers].join()} className={styles.result}>
                <p>
                  {number && <strong>{t('lottery.draw', { number })}</strong>}
                  {time && <span>{formatDateTime(time)}</span>}
                </p>
                <Balls numbers={numbers} label={t('lottery.results')} />
              </li>
            ))}
          </List>
        ) : (
          <NoResults />
        )
      }
    </Await>
  )
}

export function Results() {
  const query = useAtom($query)
  const hasTables = useSupports('vietnamNumero') && supports('vietnamResults')
  return (
    <Await state={useResource(lotteries())}>
      {({ lotteries, simulated }) => {
        const shown = lotteries.filter(({ game }) => brand().categories.includes(game.type))
        const chosen = shown.find(({ code }) => code === query.code) ?? shown[0]
        if (!chosen) return <NoResults />
        const { code, game, isVietnamese } = chosen
        return (
          <>
            <Tabs
              look="chips"
              label={t('categories.LOTT')}
              options={shown.map(({ code, game }) => ({ value: code, label: game.name }))}
              value={code}
              onChange={(code) => setQuery({ code, draw: undefined })}
            />
            <div className={styles.hero}>
              <Picture src={game.image} width={72} height={96} />
              <div>
                <h2>{game.name}</h2>
                <p>
                  {game.providerName}
                  {simulated && ` · ${t('lobby.simulated')}`}
                </p>
              </div>
            </div>
            {isVietnamese && hasTables ? (
              <VietnamResults code={code} />
            ) : (
              <BallResults code={code} />
            )}
          </>
        )
      }}
    </Await>
  )
}
