import { barredBy } from '#contract/barred.ts'
import type { PublicBrand } from '#contract/brand.ts'
import type { BrandFile } from '#contract/brand-file.generated.ts'
import { categoryNames } from '#contract/categories.ts'
import { type MarketRules, openRules, tools } from '#contract/market.ts'
import type { Draft } from '#generator/config/draft.ts'
import { sorted } from '#generator/config/resolve/defaults.ts'
import { isDemo } from '#generator/config/resolve/gateway.ts'
import type { Rule } from './profile.ts'

/** Earliest first. */
const prompts = ['registration', 'deposit'] as const

type Subject = Pick<Draft, 'config' | 'market'>

/** Cockfighting is illegal in many places, so a live brand needs its market's leave. */
export function lacksCockfightLeave({ config, market }: Subject): boolean {
  return !isDemo(config) && !market?.rules.some((rule) => rule.allowCockfight)
}

/** The strictest of the market's rules and the brand's own. */
export function resolveRules(subject: Subject): MarketRules {
  const all: Rule[] = [...(subject.market?.rules ?? []), subject.config.rules ?? {}]
  if (lacksCockfightLeave(subject)) all.push({ barredCategories: ['COCKFIGHT'] })
  const barred = all.flatMap((rule) => rule.barredCategories ?? [])
  return {
    barredCategories: categoryNames.filter((name) => barredBy(barred, name)),
    barredPayments: [...new Set(all.flatMap((rule) => rule.barredPayments ?? []))].sort(),
    freePlay: all.every((rule) => rule.freePlay !== false),
    signUpOffers: all.every((rule) => rule.signUpOffers !== false),
    cancelWithdrawals: all.every((rule) => rule.cancelWithdrawals !== false),
    identityBeforeDeposit: all.some((rule) => rule.identityBeforeDeposit),
    limitsPrompt: prompts.find((when) => all.some((rule) => rule.limitsPrompt === when)) ?? false,
    exclusionMonths: Math.max(
      openRules.exclusionMonths,
      ...all.map((rule) => rule.exclusionMonths ?? 0),
    ),
    notices: all
      .flatMap((rule) => rule.notices ?? [])
      .map(({ text = {}, url }) => ({ text: sorted(text), ...(url && { url }) })),
    requiredFeatures: [...new Set(all.flatMap((rule) => rule.requiredFeatures ?? []))].sort(),
  }
}

/** The name of the sign-up field that takes a CPF: the brand's own, if it has one. */
export function cpfFieldName({ signUp }: BrandFile): string {
  const fields = Object.entries(signUp?.fields ?? {})
  const own = fields.find(([name]) => name === 'cpf') ?? fields.find(([, it]) => it.type === 'cpf')
  return own?.[0] ?? 'cpf'
}

/** The brand's `signUp`, with the field that its market requires. */
export function resolveSignUp({ config, market }: Subject): BrandFile['signUp'] {
  const { signUp } = config
  if (!market?.rules.some((rule) => rule.requireCpf)) return signUp
  const name = cpfFieldName(config)
  const { [name]: own, ...others } = signUp?.fields ?? {}
  const field = { label: 'CPF', ...own, type: 'cpf', required: true } as const
  return {
    ...signUp,
    fields: own ? { ...signUp?.fields, [name]: field } : { cpf: field, ...others },
  }
}

export function resolveTools({ config }: Subject): Pick<PublicBrand, 'tools' | 'handoffs'> {
  // A live site must not offer a limit that its platform would never enforce.
  const answered = tools.filter((tool) => isDemo(config) || config.gateway?.tools?.includes(tool))
  return { tools: answered, handoffs: sorted(config.handoffs ?? {}) }
}
