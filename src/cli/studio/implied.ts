// The defaults that follow from other values, as a brand's file would write them.
import type { BrandFile } from '#contract/brand-file.generated.ts'
import type { MenuPlace } from '#contract/feature.ts'
import type { Json } from '#contract/json-edit.ts'
import type { Implied } from '#contract/studio.ts'
import { isOffered } from '#generator/config/checks/navigation.ts'
import type { Draft } from '#generator/config/draft.ts'
import { isOpenToSearch } from '#generator/config/environments.ts'
import { resolveTheme } from '#generator/config/resolve/defaults.ts'
import { isDemo } from '#generator/config/resolve/gateway.ts'
import { resolveLobby } from '#generator/config/resolve/lobby.ts'
import {
  resolveLanguages,
  resolveLocales,
  resolveRegion,
} from '#generator/config/resolve/region.ts'
import { defaultPayments } from '#generator/content/resolve.ts'
import { resolveRules, resolveTools } from '#generator/markets/resolve.ts'
import { toneOf } from '#generator/theme/colour.ts'
import { derivedAccent } from '#generator/theme/fills.ts'
import { palette } from '#generator/theme/palette.ts'
import { presets } from '#generator/theme/presets.ts'
import { colourTokens } from '#generator/theme/tokens.ts'
import { declared } from '#integration/features.ts'

/** A dotted key, and its value in a brand that does not write it. */
type Default = [key: string, find: (draft: Draft) => Json | undefined]

/** The names that the stock menus have in these places, of those that the brand has. */
function placed(draft: Draft, ...places: MenuPlace[]): Json[] {
  const names = places.flatMap((place) =>
    Object.entries(declared.menu)
      .filter(([, entry]) => place in entry.places)
      .sort(([, one], [, other]) => (one.places[place] ?? 0) - (other.places[place] ?? 0))
      .map(([name]) => name),
  )
  // A name would mean the brand's own page, if it has one of that slug.
  const entry = (name: string): Json =>
    draft.has(['pages', name]) && declared.routes[name]
      ? { link: `/m/${declared.routes[name].path}/` }
      : name
  return [...new Set(names)].filter((name) => isOffered(draft, name)).map(entry)
}

const lobby = (draft: Draft) => resolveLobby(draft.config, resolveRules(draft))

const always: Default[] = [
  ['categories', (draft) => lobby(draft).categories],
  ['home.rows', (draft) => lobby(draft).home.rows],
  ...(['inHouse', 'esports', 'cockfight'] as const).map(
    (list): Default => [`vendors.${list}`, (draft) => lobby(draft).vendors[list]],
  ),
  ['payments', (draft) => defaultPayments(draft.config, resolveRules(draft))],
  ['navigation.tabs', (draft) => [...placed(draft, 'tabs'), 'menu']],
  [
    'navigation.menu',
    (draft) => [
      'categories',
      ...placed(draft, 'side.games', 'side.news', 'side.offers', 'side.more'),
    ],
  ],
  ['seo.index', isOpenToSearch],
  ['gateway.tools', (draft) => resolveTools(draft).tools],
  ...(
    [
      'freePlay',
      'signUpOffers',
      'cancelWithdrawals',
      'identityBeforeDeposit',
      'exclusionMonths',
    ] as const
  ).map((key): Default => [`rules.${key}`, (draft) => resolveRules(draft)[key]]),
  ['rules.limitsPrompt', (draft) => resolveRules(draft).limitsPrompt || undefined],
]

function regional({ languages = [] }: BrandFile): Default[] {
  if (languages.length === 0) return []
  const region = ({ config, market }: Draft) => resolveRegion(config, market)
  // What a demo falls back on is not a live brand's, which must then give its own.
  const local = (key: 'currency' | 'timeZone'): Default => [
    key,
    (draft) => (isDemo(draft.config) ? region(draft)[key] : draft.market?.[key]),
  ]
  return [
    ['defaultLanguage', ({ config }) => resolveLanguages(config).defaultLanguage],
    ['minimumAge', (draft) => region(draft).minimumAge],
    local('currency'),
    local('timeZone'),
    ['dialingCodes', (draft) => region(draft).dialingCodes],
    ...languages.map(
      (tag): Default => [
        `regions.${tag}`,
        ({ config, market }) => resolveLocales(config, market).regions[tag],
      ],
    ),
  ]
}

function look(config: BrandFile): Default[] {
  if (!config.theme?.primary) return []
  const theme = resolveTheme(config)
  const { radius, body, display } = presets[theme.preset]
  const tokens = (['dark', 'light'] as const).flatMap((scheme) => {
    const colours = palette(theme, scheme)
    const colourOf = (draft: Draft) =>
      draft.config === config ? colours : palette(resolveTheme(draft.config), scheme)
    return colourTokens.map(
      (token): Default => [`theme.tokens.${scheme}.${token}`, (draft) => colourOf(draft)[token]],
    )
  })
  return [
    ['theme.accent', () => derivedAccent(toneOf(theme.primary), theme.preset)],
    ['theme.radius', () => radius],
    // One that is written sets both, so no value stands for a preset's pair.
    ['theme.font', () => (body === display ? body : undefined)],
    ...tokens,
  ]
}

/** The same object, if it does not have the key. */
function without<Values extends object>(values: Values, [key = '', ...rest]: string[]): Values {
  if (!Object.hasOwn(values, key)) return values
  const { [key]: own, ...others } = values as Record<string, object>
  if (rest.length === 0) return others as Values
  const inner = without(own ?? {}, rest)
  return inner === own ? values : { ...values, [key]: inner }
}

/** It also gives the default of a key that the brand writes, since a reset goes back to that. */
export function impliedBy(draft: Draft): Implied[] {
  const { config, environment } = draft
  return [...always, ...regional(config), ...look(config)].flatMap(([key, find]) => {
    const path = key.split('.')
    const value = find({
      ...draft,
      config: without(config, path),
      environment: environment && { ...environment, config: without(environment.config, path) },
    })
    return value === undefined ? [] : { path, value }
  })
}
