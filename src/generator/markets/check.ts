import { barredBy } from '#contract/barred.ts'
import type { Category } from '#contract/categories.ts'
import type { OperationId } from '#contract/gateway.ts'
import type { SaferTool } from '#contract/market.ts'
import { hasRoute, routeNames } from '#contract/routes.ts'
import { lackedBy, type Setup } from '#generator/config/calls.ts'
import { lacking } from '#generator/config/checks/lacks.ts'
import type { Draft } from '#generator/config/draft.ts'
import { isOpenToSearch } from '#generator/config/environments.ts'
import type { Fault } from '#generator/config/fault.ts'
import { resolveFeatures } from '#generator/config/resolve/defaults.ts'
import { isDemo } from '#generator/config/resolve/gateway.ts'
import { resolveSetup } from '#generator/config/resolve/setup.ts'
import type { Path } from '#generator/config/tree.ts'
import { anyOf, keyName, quote } from '#generator/config/wording.ts'
import { writtenItems } from '#generator/content/check-schedule.ts'
import { categoriesIn } from '#generator/content/games.ts'
import type { Item } from '#generator/content/items.ts'
import { routes } from '#routes'
import { cite, type Rule } from './profile.ts'
import { cpfFieldName, lacksCockfightLeave } from './resolve.ts'

/** Where a brand breaks a rule, and what to say of it. */
type Breach = [Path, string]

/** The value of each switch that a brand cannot undo. */
const strict = {
  freePlay: false,
  signUpOffers: false,
  cancelWithdrawals: false,
  identityBeforeDeposit: true,
} as const

function* loosened({ config }: Draft, rule: Rule): Iterable<Breach> {
  const least: [Path, number | undefined, number | undefined][] = [
    [['minimumAge'], config.minimumAge, rule.minimumAge],
    [['rules', 'exclusionMonths'], config.rules?.exclusionMonths, rule.exclusionMonths],
  ]
  for (const [path, own = Infinity, floor = 0] of least) {
    if (own < floor) yield [path, `${keyName(path)} is ${own}. Use ${floor} or more, or remove it.`]
  }
  for (const key of Object.keys(strict) as (keyof typeof strict)[]) {
    if (rule[key] !== strict[key] || config.rules?.[key] !== !strict[key]) continue
    yield [['rules', key], `rules.${key} is ${!strict[key]}, which loosens a rule. Remove it.`]
  }
  if (rule.limitsPrompt === 'registration' && config.rules?.limitsPrompt === 'deposit') {
    yield [
      ['rules', 'limitsPrompt'],
      'rules.limitsPrompt is "deposit", which is too late. Remove it.',
    ]
  }
  const on = resolveFeatures(config)
  for (const flag of rule.requiredFeatures?.filter((flag) => !on[flag]) ?? []) {
    yield [['features', flag], `features.${flag} is off. Turn it on.`]
  }
}

function* barred({ config }: Draft, { barredCategories = [], ...rule }: Rule): Iterable<Breach> {
  const lists: [Path, Category[] | undefined][] = [
    [['categories'], config.categories],
    [['home', 'rows'], config.home?.rows],
  ]
  for (const [path, list = []] of lists) {
    for (const [index, name] of list.entries()) {
      const cause = barredBy(barredCategories, name)
      const reason = cause === name ? 'is barred' : `is part of the barred "${cause}"`
      if (cause)
        yield [[...path, index], `${keyName(path)} has "${name}", which ${reason}. Remove it.`]
    }
  }
  for (const [path, name] of categoriesIn(config)) {
    const cause = barredBy(barredCategories, name)
    const reason = cause === name ? 'is barred' : `is part of the barred "${cause}"`
    if (cause) yield [path, `${keyName(path)} is "${name}", which ${reason}. Name another.`]
  }
  for (const [index, payment] of (config.payments ?? []).entries()) {
    const kind = typeof payment === 'string' ? payment : payment.kind
    if (!kind || !rule.barredPayments?.includes(kind)) continue
    yield [['payments', index], `payments has "${kind}", which is barred. Remove it.`]
  }
}

/** Why an offer seems to be meant for people who have no account yet, if it does. */
function aimAtGuests(item: Item, items: Item[]): string | undefined {
  const { written, target } = item
  if (written.audience === 'guests' && written.type !== 'register') return 'is only for guests'
  if (written.group === 'm_reg') return 'is under the registration form'
  if (target?.route === 'register') return 'leads to registration'
  const hasForm = items.some((it) => it.parent === item && it.written.type === 'register')
  return hasForm ? 'has the registration form' : undefined
}

/** A build cannot read an offer, so the brand must say what one that is aimed at guests is. */
function* signUpOffers(draft: Draft, rule: Rule): Iterable<Breach> {
  if (rule.signUpOffers !== false) return
  const items = writtenItems(draft)
  const outwards = (item?: Item): Item[] => (item ? [item, ...outwards(item.parent)] : [])
  for (const item of items) {
    const { path, written } = item
    if (written.signUpOffer) {
      const problem = `${keyName(path)} is a sign-up offer, which is barred.`
      yield [[...path, 'signUpOffer'], `${problem} Take it out of this brand.`]
    }
    const around = outwards(item)
    const offer = around.findLast((it) => it.offer)
    const isSaid = around.some((it) => it.written.signUpOffer !== undefined)
    const aim = !isSaid && aimAtGuests(item, items)
    if (!offer || !aim) continue
    const fix = `If it promises nothing for joining, add "signUpOffer": false to ${keyName(offer.path)}.`
    yield [path, `${keyName(path)} ${aim}, so it may be a sign-up offer. ${fix}`]
  }
}

function* unidentified({ config }: Draft, { requireCpf }: Rule): Iterable<Breach> {
  if (!requireCpf) return
  const name = cpfFieldName(config)
  const { type = 'cpf', required } = config.signUp?.fields?.[name] ?? {}
  const path = ['signUp', 'fields', name]
  if (type !== 'cpf') {
    yield [[...path, 'type'], `${keyName(path)}.type is "${type}", which checks no CPF. Use "cpf".`]
  }
  if (required === false) {
    yield [
      [...path, 'required'],
      `${keyName(path)}.required is false, which loosens a rule. Remove it.`,
    ]
  }
}

function* misplaced(draft: Draft, { domains }: Rule): Iterable<Breach> {
  if (!isOpenToSearch(draft)) return
  const { siteUrl = '' } = draft.config
  const host = URL.parse(siteUrl)?.hostname
  if (!host || !domains || domains.some((ending) => host.endsWith(ending.toLowerCase()))) return
  yield [['siteUrl'], `siteUrl is ${quote(siteUrl)}. Use a domain that ends in ${anyOf(domains)}.`]
}

function* unequipped(draft: Draft, { requiredTools = [] }: Rule, setup: Setup): Iterable<Breach> {
  if (draft.refused(['gateway', 'tools'])) return
  const handed = (key: string) => draft.has(['handoffs', key])
  const isRun = (tool: SaferTool) => setup.tools.includes(tool) && !setup.omitted.includes(tool)
  for (const tool of requiredTools.filter((tool) => !isRun(tool))) {
    // The meter sits over the game, where no other site's page can stand in for it.
    const canHand = tool !== 'sessionMeter'
    if (canHand && (handed(tool) || handed('saferPlay'))) continue
    const other = canHand ? `, or give its address as handoffs.${tool}` : ''
    const [id] = lackedBy(setup, tool, setup.gateway.lacks)
    if (id) yield unserved(draft, id, `the required tool "${tool}"`, other)
    else {
      const call = 'Add it to gateway.tools once your platform answers its calls'
      yield [['gateway', 'tools'], `The tool "${tool}" is required. ${call}${other}.`]
    }
  }
}

function unserved(draft: Draft, id: OperationId, subject: string, otherFix: string): Breach {
  const [path, lack] = lacking(draft, id)
  return [path, `${lack}, which ${subject} needs. Add that call to your platform${otherFix}.`]
}

/** What a rule requires, and the platform has neither the calls nor a page of its own for. */
function* unsupported(draft: Draft, rule: Rule, setup: Setup): Iterable<Breach> {
  const { lacks } = setup.gateway
  const handOff = (route?: string) => (route ? `, or give its own page as handoffs.${route}` : '')
  for (const flag of rule.requiredFeatures ?? []) {
    const [id] = lackedBy(setup, flag, lacks)
    const route = routeNames.find((name) => routes[name].flag === flag && routes[name].handoff)
    if (id) yield unserved(draft, id, `the required feature ${flag}`, handOff(route))
  }
  const takesDeposits = hasRoute(setup, 'deposit') && !setup.handoffs.deposit
  const id = lacks.find((id) => routes.identity.needs?.includes(id))
  if (rule.identityBeforeDeposit && takesDeposits && id && !hasRoute(setup, 'identity')) {
    yield unserved(draft, id, 'the required identity check', handOff('identity'))
  }
}

/** Not an error, since the provider may show the tool in its game. */
function* unwatched({ config: { launch } }: Draft, { requiredTools = [] }: Rule): Iterable<Breach> {
  const tool = requiredTools.find((tool) => tool === 'sessionMeter' || tool === 'realityCheck')
  const modes: [Path, string | undefined][] = Object.entries(launch?.providers ?? {}).map(
    ([code, mode]) => [['launch', 'providers', code], mode],
  )
  modes.unshift([['launch', 'mode'], launch?.mode])
  for (const [path, mode] of modes) {
    if (!tool || mode !== 'tab') continue
    const problem = `${keyName(path)} is "tab", where the site cannot show the required "${tool}".`
    yield [path, `${problem} Use "frame", unless the provider shows it.`]
  }
}

/** A brand may be stricter than its market, never looser. */
export function* checkMarket(draft: Draft): Iterable<Fault> {
  const { config, market, error, warning } = draft
  const setup = resolveSetup(draft)
  const rules: [Rule, string][] = market?.rules.map((rule) => [rule, cite(market, rule)]) ?? []
  const [, ban] = rules.find(([rule]) => rule.barredCategories?.includes('COCKFIGHT')) ?? []
  if (ban && !isDemo(config) && !draft.has(['vendors', 'cockfight'])) {
    // Only the operator knows all of its platform's providers.
    const fix =
      'List your platform’s cockfight providers, or write "vendors": { "cockfight": [] } if it has none.'
    yield error(['vendors', 'cockfight'], `vendors.cockfight is missing. ${fix} ${ban}`)
  }
  const barsEsports = setup.rules.barredCategories.includes('ESPORTS')
  if (barsEsports && !isDemo(config) && !draft.has(['vendors', 'esports'])) {
    const fix =
      'Platforms list them among sports, so name their providers, or write [] if there are none.'
    yield error(
      ['vendors', 'esports'],
      `vendors.esports is missing, and esports are barred. ${fix}`,
    )
  }
  if (market && !ban && lacksCockfightLeave(draft)) {
    const reason = `A live brand shows cockfights only if its market has "allowCockfight", and "${market.id}" does not.`
    rules.push([{ barredCategories: ['COCKFIGHT'] }, reason])
  }
  rules.push([config.rules ?? {}, 'The brand’s own rules say so.'])
  for (const [rule, reason] of rules) {
    for (const find of [
      loosened,
      barred,
      signUpOffers,
      unidentified,
      misplaced,
      unequipped,
      unsupported,
    ]) {
      for (const [path, problem] of find(draft, rule, setup))
        yield error(path, `${problem} ${reason}`)
    }
    for (const [path, problem] of unwatched(draft, rule))
      yield warning(path, `${problem} ${reason}`)
  }
}
