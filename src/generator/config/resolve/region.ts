import type { PublicBrand } from '#contract/brand.ts'
import { type BrandFile, defaults } from '#contract/brand-file.generated.ts'
import type { Language } from '#contract/locales.ts'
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

function dialingCodesOf(config: BrandFile, market?: Market): string[] {
  const { languages, defaultLanguage } = resolveLanguages(config)
  // Beside another language, English says nothing of where the players are.
  const local = [defaultLanguage, ...languages].filter((language) => language !== 'en')
  const spoken = (local.length > 0 ? local : languages).flatMap((tag) => callingCodes[tag])
  return [...new Set(market?.dialingCode ? [market.dialingCode, ...spoken] : spoken)]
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
