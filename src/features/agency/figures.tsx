import { $query } from '#core/address.ts'
import { formatMoney, formatNumber } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { periods, type TeamFigures } from '#gateway/team.ts'
import { Await } from '#parts/await.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useSupports } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { SkeletonRows } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import * as styles from './agency.module.css'
import { daysIn, teamFigures } from './team-store.ts'

function rowsOf(team: TeamFigures) {
  return [
    [t('agency.members'), formatNumber(team.members)],
    [t('agency.newMembers'), formatNumber(team.newMembers)],
    [t('agency.activeMembers'), formatNumber(team.activeMembers)],
    [t('agency.deposits'), formatMoney(team.deposits)],
    [t('agency.turnover'), formatMoney(team.turnover)],
    [t('agency.payouts'), formatMoney(team.payouts)],
    [t('agency.net'), formatMoney(team.turnover - team.payouts)],
  ]
}

/** The team's totals, for the period in the address. */
export function Figures() {
  const days = daysIn(useAtom($query))
  const state = useResource(teamFigures(days))
  if (!useSupports('teamFigures')) return null
  return (
    <>
      <div className={styles.period}>
        <Tabs
          label={t('agency.period')}
          value={days}
          onChange={(days) => setQuery({ days, pages: undefined })}
          options={periods.map((count) => ({ value: count, label: t('agency.days', { count }) }))}
        />
      </div>
      <Await state={state} skeleton={<SkeletonRows rows={3} height={66} />}>
        {(team) => (
          <dl className={styles.figures}>
            {rowsOf(team).map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>
                  <bdi>{value}</bdi>
                </dd>
              </div>
            ))}
          </dl>
        )}
      </Await>
    </>
  )
}
