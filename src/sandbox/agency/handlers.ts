import { toDecimal } from '#contract/money.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import type { Member } from '#sandbox/state/members.ts'
import type { State } from '#sandbox/state/state.ts'
import { contractHandlers } from './contracts.ts'
import { DAY, seedTeam, teamOf } from './team.ts'

function recentTeam(state: State, member: Member, days: number) {
  seedTeam(state, member)
  const since = state.now() - days * DAY
  return { since, team: teamOf(state, member.id, since) }
}

export const agencyHandlers: Handlers = {
  ...contractHandlers,

  referral({ state, realMember }) {
    const member = realMember()
    const direct = recentTeam(state, member, 0).team.filter(({ depth }) => depth === 1)
    return { affiliateCode: member.username, invited: direct.length }
  },

  teamFigures({ state, agent, currency, query }) {
    const { team, since } = recentTeam(state, agent(), query.days)
    function total(figure: 'deposits' | 'turnover' | 'payouts'): string {
      const minor = team.reduce((sum, member) => sum + member[figure], 0)
      return toDecimal(minor, currency)
    }
    return {
      members: team.length,
      newMembers: team.filter(({ joined }) => joined >= since).length,
      activeMembers: team.filter(({ turnover }) => turnover > 0).length,
      deposits: total('deposits'),
      turnover: total('turnover'),
      payouts: total('payouts'),
    }
  },

  downline({ state, agent, currency, query: { days, pageNo, pageSize } }) {
    const { team } = recentTeam(state, agent(), days)
    return {
      members: team
        .slice((pageNo - 1) * pageSize, pageNo * pageSize)
        .map(({ account, depth, joined, deposits, turnover }) => ({
          account,
          depth,
          joined,
          deposits: toDecimal(deposits, currency),
          turnover: toDecimal(turnover, currency),
        })),
      pageNum: pageNo,
      totalPages: Math.ceil(team.length / pageSize),
      totalCount: team.length,
    }
  },
}
