import { gateway } from '#core/connection.ts'
import { brand } from '#core/page.ts'
import { pagedResource } from '#core/paged-resource.ts'
import { resource } from '#core/resource.ts'
import { type Days, getTeamFigures, listDownline, periods } from '#gateway/team.ts'

/** The period that the address asks for; a week otherwise. */
export function daysIn(query: Record<string, string | undefined>): Days {
  return periods.find((days) => String(days) === query.days) ?? 7
}

export const teamFigures = resource((days: Days) => getTeamFigures(gateway(), days), {
  session: 'required',
})

export const downline = pagedResource(
  (days: Days, pageNo) =>
    listDownline(gateway(), { days, pageNo, pageSize: brand().pageSizes.list }),
  { session: 'required' },
)
