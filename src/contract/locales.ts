export interface Locale {
  /** The code a brand file uses, in any letter case. */
  code: string
  /** Other accepted codes. */
  aliases?: readonly string[]
  /** What the gateway is sent, unless the brand's `gateway.languages` says otherwise. */
  wire: string
  /** The language's name in itself. */
  name: string
  dir: 'ltr' | 'rtl'
}

/** Every language, by BCP 47 tag. */
export const locales = {
  en: { code: 'en', wire: 'EN', name: 'English', dir: 'ltr' },
  // `ty` as a language tag is Tahitian, so it is only ever a config and wire code.
  fil: { code: 'tl-ph', aliases: ['ty'], wire: 'TY', name: 'Filipino', dir: 'ltr' },
  vi: { code: 'vi', wire: 'VI', name: 'Tiếng Việt', dir: 'ltr' },
  'zh-CN': { code: 'zh-cn', wire: 'ZH-CN', name: '简体中文', dir: 'ltr' },
  'zh-TW': { code: 'zh-tw', wire: 'ZH-TW', name: '繁體中文', dir: 'ltr' },
  ja: { code: 'ja', wire: 'JA', name: '日本語', dir: 'ltr' },
  ko: { code: 'ko', wire: 'KO', name: '한국어', dir: 'ltr' },
  th: { code: 'th', wire: 'TH', name: 'ไทย', dir: 'ltr' },
  lo: { code: 'lo', wire: 'LO', name: 'ລາວ', dir: 'ltr' },
  km: { code: 'km', wire: 'KM', name: 'ខ្មែរ', dir: 'ltr' },
  my: { code: 'my', wire: 'MY', name: 'မြန်မာ', dir: 'ltr' },
  id: { code: 'id', wire: 'ID', name: 'Bahasa Indonesia', dir: 'ltr' },
  ms: { code: 'ms', wire: 'MS', name: 'Bahasa Melayu', dir: 'ltr' },
  hi: { code: 'hi', wire: 'HI', name: 'हिन्दी', dir: 'ltr' },
  bn: { code: 'bn', wire: 'BN', name: 'বাংলা', dir: 'ltr' },
  ta: { code: 'ta', wire: 'TA', name: 'தமிழ்', dir: 'ltr' },
  es: { code: 'es', wire: 'ES', name: 'Español', dir: 'ltr' },
  pt: { code: 'pt', wire: 'PT', name: 'Português', dir: 'ltr' },
  'pt-BR': { code: 'pt-br', wire: 'PT-BR', name: 'Português (Brasil)', dir: 'ltr' },
  tr: { code: 'tr', wire: 'TR', name: 'Türkçe', dir: 'ltr' },
  uz: { code: 'uz', wire: 'UZ', name: 'Oʻzbekcha', dir: 'ltr' },
  ru: { code: 'ru', wire: 'RU', name: 'Русский', dir: 'ltr' },
  ar: { code: 'ar', wire: 'AR', name: 'العربية', dir: 'rtl' },
  fa: { code: 'fa', wire: 'FA', name: 'فارسی', dir: 'rtl' },
  ur: { code: 'ur', wire: 'UR', name: 'اردو', dir: 'rtl' },
} as const satisfies Record<string, Locale>

export type Language = keyof typeof locales

export const languages = Object.keys(locales) as Language[]

/** The language that a config code, wire code or tag names, in any letter case. */
export function findLanguage(code: string): Language | undefined {
  const wanted = code.trim().toLowerCase().replace('_', '-')
  return languages.find((tag) => {
    const { code, aliases = [] }: Locale = locales[tag]
    return [tag.toLowerCase(), code, ...aliases].includes(wanted)
  })
}

/** A language's tag in a region, such as `es-MX`. */
export function regionalTag(language: Language, region: string | undefined): string {
  return new Intl.Locale(language, { region }).baseName
}
