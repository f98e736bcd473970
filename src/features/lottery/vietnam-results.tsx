import { useEffect } from 'react'
import { $query } from '#core/address.ts'
import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { Await } from '#parts/await.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { times } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { NoResults } from './no-results.tsx'
import { followDraws, prizeTable, vietnamDraws } from './results-store.ts'
import * as styles from './vietnam-results.module.css'

function PrizeTable({ code, draw }: { code: string; draw: string }) {
  // Its prizes are published one after another.
  useEffect(() => followDraws(prizeTable({ code, draw })), [code, draw])
  return (
    <Await state={useResource(prizeTable({ code, draw }))}>
      {({ time, prizes }) =>
        !prizes.length ? (
          <NoResults />
        ) : (
          <table className={styles.prizes}>
            <caption>
              {t('lottery.draw', { number: draw })}
              {time && ` · ${formatDateTime(time)}`}
            </caption>
            <tbody>
              {prizes.map(({ rank, numbers }) => (
                <tr key={rank} className={rank ? undefined : styles.special}>
                  <th scope="row">{rank ? t('lottery.prize', { rank }) : t('lottery.special')}</th>
                  <td translate="no">
                    {times(numbers.length, (place) => (
                      <span key={place}>{numbers[place]} </span>
                    ))}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        )
      }
    </Await>
  )
}

export function VietnamResults({ code }: { code: string }) {
  const query = useAtom($query)
  useEffect(() => followDraws(vietnamDraws(code)), [code])
  return (
    <Await state={useResource(vietnamDraws(code))}>
      {(draws) => {
        const draw = query.draw ?? draws[0]
        if (!draw) return <NoResults />
        return (
          <>
            <Tabs
              look="chips"
              label={t('lottery.draws')}
              options={draws.map((value) => ({ value, label: value }))}
              value={draw}
              onChange={(draw) => setQuery({ draw })}
            />
            <PrizeTable code={code} draw={draw} />
          </>
        )
      }}
    </Await>
  )
}
