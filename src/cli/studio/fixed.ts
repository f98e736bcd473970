// What each setting of a market's rule means: for a brand's fields, its site and its operator.
import type { Json, Path } from '#contract/json-edit.ts'
import type { Fixed } from '#contract/studio.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Rule } from '#generator/markets/profile.ts'
import { cpfFieldName } from '#generator/markets/resolve.ts'

/** A field that a rule bears on, with its value if no other is allowed. */
type Field = [Path, Json?]

interface Effect {
  fields: Field[]
  /** What the site does about it. */
  site: string
  /** What the site cannot do, since anyone can call the platform without it. */
  operator?: string
}

type Effects = {
  [Key in keyof Rule]-?: (value: NonNullable<Rule[Key]>, draft: Draft) => Effect | false
}

const effects: Effects = {
  minimumAge: (age, { config }) => ({
    fields: [[['minimumAge']]],
    site: `The site asks visitors to confirm that they are at least ${config.minimumAge ?? age}.`,
    operator: 'Your platform verifies each player’s age.',
  }),
  barredCategories: (names) => ({
    fields: [
      [['categories']],
      [['home', 'rows']],
      [['rules', 'barredCategories']],
      ...(names.includes('COCKFIGHT') ? [[['vendors', 'cockfight']] as Field] : []),
      ...(names.includes('ESPORTS') ? [[['vendors', 'esports']] as Field] : []),
    ],
    site: 'The site leaves those games out.',
    operator: 'Your platform does not list, launch or advertise those games.',
  }),
  barredPayments: () => ({
    fields: [[['payments']], [['rules', 'barredPayments']]],
    site: 'The site hides those ways to pay.',
    operator: 'Your platform refuses those ways to pay.',
  }),
  requiredTools: () => ({
    fields: [[['gateway', 'tools']], [['rules', 'requiredTools']]],
    site: 'The site offers the safer-play tools for it, or links to your platform’s.',
    operator: 'Your platform enforces those tools.',
  }),
  notices: () => ({
    fields: [[['rules', 'notices']]],
    site: 'The site shows the notice in its footer.',
  }),
  freePlay: (isAllowed) =>
    !isAllowed && {
      fields: [[['rules', 'freePlay'], false]],
      site: 'The site offers no trial account.',
      operator: 'Your platform refuses trial accounts.',
    },
  signUpOffers: (isAllowed) =>
    !isAllowed && {
      fields: [[['rules', 'signUpOffers'], false]],
      site: 'The site leaves out what is marked as a sign-up offer.',
      operator: 'Every such offer is marked, and your platform pays none.',
    },
  cancelWithdrawals: (isAllowed) =>
    !isAllowed && {
      fields: [[['rules', 'cancelWithdrawals'], false]],
      site: 'The site has no button to cancel a withdrawal.',
      operator: 'Your platform refuses to cancel a withdrawal.',
    },
  identityBeforeDeposit: (isRequired) =>
    isRequired && {
      fields: [[['rules', 'identityBeforeDeposit'], true]],
      site: 'The site opens the identity check before a deposit.',
      operator: 'Your platform refuses deposits until the check is passed.',
    },
  limitsPrompt: (when) => ({
    // A brand may ask sooner than its market does.
    fields: [[['rules', 'limitsPrompt'], when === 'registration' ? when : undefined]],
    site: `The site asks players to set limits by ${when === 'deposit' ? 'their first deposit' : 'the end of registration'}.`,
    operator: 'Your platform insists on a limit where one is required.',
  }),
  exclusionMonths: (months) => ({
    fields: [[['rules', 'exclusionMonths']]],
    site: `The site offers no self-exclusion under ${months} ${months === 1 ? 'month' : 'months'}.`,
    operator: 'Your platform refuses a shorter self-exclusion.',
  }),
  requiredFeatures: (flags) => ({
    fields: flags.map((flag) => [['features', flag], true]),
    site: 'The site has the features for it switched on.',
    operator: 'Your platform serves those features, with enough history.',
  }),
  domains: (endings) => ({
    fields: [[['siteUrl']]],
    site: `The site’s address ends in ${endings.join(' or ')}.`,
    operator: 'Players are served at no other address.',
  }),
  requireCpf: (isRequired, { config }) => {
    const field = ['signUp', 'fields', cpfFieldName(config)]
    return (
      isRequired && {
        fields: [
          [['signUp', 'fields']],
          [[...field, 'type'], 'cpf'],
          [[...field, 'required'], true],
        ],
        site: 'The site’s registration form asks for a CPF.',
        operator: 'Your platform verifies the CPF, and allows one account for each.',
      }
    )
  },
  allowCockfight: (isAllowed) => isAllowed && { fields: [], site: 'The site may show cockfights.' },
}

/** Settings that ask for nothing, such as an empty list, have none. */
export function effectsOf(rule: Rule, draft: Draft): Effect[] {
  return (Object.keys(effects) as (keyof Rule)[]).flatMap((key) => {
    const value = rule[key]
    if (value === undefined || (Array.isArray(value) && value.length === 0)) return []
    return effects[key](value as never, draft) || []
  })
}

/** A market's currency and time zone are not among these, since they are only defaults. */
export function fixedBy(draft: Draft): Fixed[] {
  const { market } = draft
  if (!market) return []
  return market.rules.flatMap((rule) =>
    effectsOf(rule, draft)
      .flatMap(({ fields }) => fields)
      .map(([path, value]) => ({
        path,
        rule: rule.summary.replace(/(?<![.!?])$/, '.'),
        market: market.name,
        ...(rule.source && { source: rule.source }),
        ...(value !== undefined && { value }),
      })),
  )
}
