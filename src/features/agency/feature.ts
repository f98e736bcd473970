import type { MenuEntries, RouteSpecs, Sections } from '#contract/feature.ts'
import { stopAreas } from '#contract/messages.ts'

export const routes = {
  referral: {
    path: 'referral',
    screen: 'referral',
    width: 'full',
    title: 'menu.referral',
    access: 'member',
    invites: 'offer',
    messages: ['agency', 'club.nothing', 'menu.referral', ...stopAreas],
    needs: ['referral', 'register'],
    uses: ['domainRoute'],
  },
  agency: {
    path: 'member/agent',
    screen: 'agency',
    width: 'full',
    title: 'menu.agency',
    access: 'agent',
    messages: ['agency', 'menu.referral'],
    needs: [['teamFigures', 'downline', 'answerContract']],
    uses: ['contractRequests', 'consolidatedFunds'],
  },
  team: {
    path: 'member/agent/team',
    screen: 'team',
    width: 'full',
    title: 'agency.team',
    access: 'agent',
    messages: ['agency', 'menu.referral'],
    needs: ['downline'],
    uses: ['teamFigures'],
  },
  salaryContract: {
    path: 'member/agent/getSalaryContract',
    screen: 'contract',
    width: 'full',
    title: 'agency.contract.salary',
    access: 'agent',
    messages: ['agency', 'form', 'menu.agency'],
    needs: ['agentContract', 'answerContract'],
  },
  dividendContract: {
    path: 'member/agent/getDevidendContract',
    screen: 'contract',
    width: 'full',
    title: 'agency.contract.dividend',
    access: 'agent',
    messages: ['agency', 'form', 'menu.agency'],
    needs: ['agentContract', 'answerContract'],
  },
  hourContract: {
    path: 'member/agent/getHourContract',
    screen: 'contract',
    width: 'full',
    title: 'agency.contract.hourly',
    access: 'agent',
    messages: ['agency', 'form', 'menu.agency'],
    needs: ['agentContract', 'answerContract'],
  },
} satisfies RouteSpecs

export const menu = {
  referral: {
    label: 'menu.referral',
    icon: 'user-plus',
    places: { 'side.offers': 60, 'member.offers': 70 },
    roles: ['guest', 'trial', 'member'],
  },
  agency: {
    label: 'menu.agency',
    icon: 'briefcase-business',
    places: { 'side.offers': 70, 'member.offers': 10 },
    roles: ['agent'],
  },
} satisfies MenuEntries

export const sections = {
  contractPrompt: {
    view: 'contract-prompt',
    slot: 'homeEnd',
    messages: ['agency'],
    needs: [['contractRequests', 'consolidatedFunds'], 'agentContract', 'answerContract'],
  },
} satisfies Sections

declare module '#contract/feature.ts' {
  interface Features {
    agency: typeof import('./feature.ts')
  }
}
