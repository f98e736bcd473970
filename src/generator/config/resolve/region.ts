import type { Brand, PublicBrand } from '#contract/brand.ts'
import { type BrandFile, defaults } from '#contract/brand-file.generated.ts'
import { type Language, regionalTag } from '#contract/locales.ts'
import { countriesOf, dialingCodeOf, isCountry } from '#generator/config/countries.ts'
import type { Market } from '#generator/markets/profile.ts'
import { present } from './defaults.ts'

/** Where each language is mostly spoken. */
const callingCodes: Record<Language, string[]> = {
  en: ['1', '44'],
  fil: ['63'],
  vi: ['84'],
  'zh-CN': ['86'],
  'zh-TW': ['886', '852'],
  ja: ['81'],
  ko: ['82'],
  th: ['66'],
  lo: ['856'],
  km: ['855'],
  my: ['95'],
  id: ['62'],
  ms: ['60'],
  hi: ['91'],
  bn: ['880', '91'],
  ta: ['91', '94'],
  es: ['52', '34'],
  pt: ['351'],
  'pt-BR': ['55'],
  tr: ['90'],
  uz: ['998'],
  ru: ['7'],
  ar: ['971', '966', '20'],
  fa: ['98'],
  ur: ['92'],
}

/** A currency's code starts with its country's. Dollars are counted in far more places than one. */
function countryOf(config: BrandFile, market?: Market): string | undefined {
  const currency = config.currency ?? market?.currency ?? 'USD'
  const issuer = currency.slice(0, 2)
  return currency !== 'USD' && isCountry(issuer) ? issuer : countriesOf(market?.dialingCode)[0]
}

function regionOf(language: Language, config: BrandFile, market?: Market): string | undefined {
  const written = config.regions?.[language]
  if (written || language.includes('-')) return written
  const country = countryOf(config, market)
  const tag = regionalTag(language, country)
  // `Intl` keeps a region only if it knows how the language is written there.
  if (country && new Intl.NumberFormat(tag).resolvedOptions().locale === tag) return country
  // Without one, Portuguese has Brazil's formats.
  return language === 'pt' && (config.currency ?? market?.currency) === 'EUR' ? 'PT' : undefined
}

function codesOf(language: Language, config: BrandFile, market?: Market): string[] {
  const own = dialingCodeOf(regionOf(language, config, market))
  // Beside another language, English says nothing of where the players are.
  const tells = language !== 'en' || resolveLanguages(config).languages.length === 1
  return [...(own ? [own] : []), ...(tells ? callingCodes[language] : [])]
}

function dialingCodesOf(config: BrandFile, market?: Market): string[] {
  const { languages, defaultLanguage } = resolveLanguages(config)
  const spoken = [defaultLanguage, ...languages].flatMap((tag) => codesOf(tag, config, market))
  return [...new Set(market?.dialingCode ? [market.dialingCode, ...spoken] : spoken)]
}

export function resolveLocales(
  config: BrandFile,
  market?: Market,
): Pick<Brand, 'regions' | 'likelyCodes'> {
  const byLanguage = (find: (language: Language) => string | undefined) =>
    Object.fromEntries(
      resolveLanguages(config).languages.flatMap((tag) => (find(tag) ? [[tag, find(tag)]] : [])),
    )
  const isPlaced = config.dialingCodes || market?.dialingCode || countryOf(config, market)
  return {
    regions: byLanguage((tag) => regionOf(tag, config, market)),
    likelyCodes: isPlaced ? {} : byLanguage((tag) => codesOf(tag, config, market)[0]),
  }
}

export const resolveTimeZone = (config: BrandFile, market?: Market) =>
  config.timeZone ?? market?.timeZone ?? 'UTC'

export function resolveRegion(
  config: BrandFile,
  market?: Market,
): Pick<PublicBrand, 'minimumAge' | 'currency' | 'timeZone' | 'dialingCodes'> {
  const ages = market?.rules.map((rule) => rule.minimumAge ?? 0) ?? []
  return {
    minimumAge: config.minimumAge ?? Math.max(defaults.minimumAge, ...ages),
    // Only a demo brand passes its checks with neither.
    currency: config.currency ?? market?.currency ?? 'USD',
    timeZone: resolveTimeZone(config, market),
    dialingCodes: config.dialingCodes ?? dialingCodesOf(config, market),
  }
}

export function resolveLanguages(
  config: BrandFile,
): Pick<PublicBrand, 'languages' | 'defaultLanguage'> {
  const languages = present(config.languages)
  return { languages, defaultLanguage: config.defaultLanguage ?? present(languages[0]) }
}
