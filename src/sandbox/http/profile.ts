/** The sandbox as a platform that has only what the specification names. */
import type { OperationId, ValueOf } from '#contract/gateway.ts'
import type { PatternId } from '#contract/sign-up.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { Caller, Handlers } from './call.ts'
import { spoilFields } from './spoil-value.ts'

/** A handler's answer, which is in the first shape that the contract gives: never a bare list. */
type Full<Id extends OperationId> = Extract<ValueOf<Id>, object>

interface Context {
  /** Another call's answer, in the specification's shape. */
  ask<Id extends OperationId>(id: Id): Promise<ValueOf<Id>>
  /** The same, in the full profile's shape. */
  askFull<Id extends OperationId>(id: Id): Promise<ValueOf<Id>>
}

const without = <Value>(value: Value, ...names: string[]) =>
  spoilFields(value, () => undefined, names) as Value

/** Fields of ours that the site must manage without, in whichever answer they occur. */
const unnamed = ['isNew', 'isSocial', 'own', 'serverTime', 'signUpOffer', 'simulated']

/** Parameters of ours that such a platform ignores. */
const unread: Record<string, string[] | undefined> = {
  announcements: ['pageNo', 'summary'],
  helpCentre: ['summary', 'tag', 'index'],
}

const dates = ['startDate', 'endDate', 'publishDate', 'drawTime', 'joined', 'answered']

/** Numbered as a platform might, and written for Java. */
const acceptedPatterns: Record<PatternId, [id: number, pattern: string]> = {
  username: [1, '^[a-zA-Z]\\w*$'],
  password: [2, '^(?=.*\\p{L})(?=.*\\p{Nd}).+$'],
  digits: [3, '^[0-9]+$'],
  alphanumeric: [4, '^\\p{Alnum}+$'],
  name: [5, '^(\\p{P}?\\p{L}+[\\p{M}\\p{P}\\p{Z}]*)+$'],
  email: [6, '^[^\\s@]+@[^\\s@]+\\.[^\\s@]+$'],
  identity: [7, '^[\\p{L}\\p{M}\\d]+$'],
}

function played({ list, pageNum, totalPages }: Full<'recentGames'>) {
  return { content: without(list, 'displayName'), pageNum, totalPages }
}

const shapes: {
  [Id in OperationId]?: (value: Full<Id>, context: Context) => ValueOf<Id> | Promise<ValueOf<Id>>
} = {
  memberInfo: (value) => without(value, 'hasPassword'),
  rankProgress: (value) => without(value, 'currentRank', 'labelName'),
  applyForReward: () => undefined,
  register: () => undefined,
  registerMobile: () => undefined,
  favouriteIds: (value) =>
    ('list' in value ? value.list : value).map((id) =>
      /^[1-9]\d{0,14}$/.test(`${id}`) ? +id : id,
    ),
  favouriteGames: played,
  recentGames: played,
  gameList: (value) => without(value, 'displayName'),
  lotteryList: (value) => without(value, 'displayName'),

  hotGames: ({ list }) => ({
    list: list.map(({ gameName, iconUrl, displayName, ...game }) => ({
      ...game,
      nodeName: gameName,
      showIcon: iconUrl,
    })),
  }),

  vendorGameTypes: ({ content }) => ({
    content: content.map(({ vassalage, gameType }) => ({
      accountTypeName: vassalage,
      gameCategory: gameType,
    })),
  }),

  winnerBoard: ({ list }) => ({
    list: list.map((entry) => {
      const { gameName, iconUrl, winAmount, customerName } = 'vo' in entry ? entry.vo : entry
      return { vo: { gameName, iconUrl, winAmount: Number(winAmount), customerName } }
    }),
  }),

  announcements: ({ banners, promotionCategories, ...rest }) => ({
    ...rest,
    banners: banners?.map(({ groupName, url, linkage }) => ({
      groupName: groupName.replace('m_promotion', 'm_promtion'),
      url,
      linkage,
    })),
  }),

  // With no `step`, a reward can only be applied for.
  promotionList: (offers) =>
    without(offers, 'step', 'amount').filter(
      ({ imageRequired, remarkRequired }) => imageRequired === 'Y' || remarkRequired === 'Y',
    ),

  signUpRules: ({ fields = {} }) =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([name, { patternId, ...rule }]) => {
        const [id, acceptedPattern] = acceptedPatterns[patternId as PatternId] ?? []
        const isListed = rule.enabled || name === 'username'
        return isListed ? [[name, { ...rule, patternId: id, acceptedPattern }]] : []
      }),
    ),

  resources: (links) =>
    Object.fromEntries(
      Object.values(links).map(({ resourceType, ...link }) => [resourceType, link]),
    ),

  siteConfig: ({ mobileTemplate }) => ({ mobileTemplate }),

  async systemStatus(status, { ask, askFull }) {
    const { whitelabel, imageCDNs } = await askFull('siteConfig')
    const info = {
      customerService: await ask('customerService'),
      resources: await ask('resources'),
      register: await ask('signUpRules'),
      domainRoute: await ask('domainRoute'),
      whitelabel,
      imageCDNs,
    }
    return { ...status, info }
  },
}

/** Platforms do not choose statuses as we would. Only an ended session keeps its own. */
function statusOf({ code, status }: Refusal): Refusal['status'] {
  if (code === 'session.expired') return status
  if (/^(captcha|password)\./.test(code)) return 401
  return code.endsWith('.taken') ? 200 : 500
}

/** The same handlers, answering in the specification's shapes. */
export function inSpecifiedShapes(handlers: Handlers): Handlers {
  // The tables are typed by operation, which a loop over all of them cannot follow.
  const full = handlers as Record<string, (caller: Caller) => unknown>
  const reshape = shapes as Record<
    string,
    ((value: unknown, context: object) => unknown) | undefined
  >

  async function shaped(id: string, caller: Caller): Promise<unknown> {
    const ignored = unread[id]
    const query = ignored && 'query' in caller && { query: without(caller.query, ...ignored) }
    const value = await full[id]?.({ ...caller, ...query })
    const context = {
      ask: (other: string) => shaped(other, caller),
      askFull: async (other: string) => full[other]?.(caller),
    }
    return reshape[id] ? reshape[id](value, context) : value
  }

  const answering = (id: string) => async (caller: Caller) => {
    const value = await shaped(id, caller).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error
      // The specification gives a refusal no end.
      const value = without(error.value, 'until')
      throw new Refusal(error.code, error.message, { status: statusOf(error), value })
    })
    const { timeZone = 'UTC' } = caller.state.merchant(caller.merchant)
    // Swedish writes a time as `2020-02-01 00:00:00`.
    const write = (time: unknown) =>
      typeof time === 'number' ? new Date(time).toLocaleString('sv', { timeZone }) : time
    return spoilFields(without(value, ...unnamed), write, dates)
  }

  return Object.fromEntries(Object.keys(full).map((id) => [id, answering(id)]))
}
