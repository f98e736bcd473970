import type { GameType } from '#contract/categories.ts'
import type { Language } from '#contract/locales.ts'
import type { BannerScene, Motif } from './names.ts'

export type { BannerScene, Motif }

export const artRoot = '/sandbox/art'

/** The most characters of any one text that a picture carries. */
export const textLimit = 160

function address(path: string, query: Record<string, string | undefined>): string {
  const search = new URLSearchParams()
  for (const [key, value] of Object.entries(query)) {
    if (value) search.set(key, [...value].slice(0, textLimit).join(''))
  }
  return `${artRoot}/${path}.webp${search.size ? `?${search}` : ''}`
}

/** 3:4. Survives a square crop at `object-position: 50% 70%`. */
export function gameArt(game: {
  name: string
  type: GameType
  classifications?: readonly string[]
}): string {
  const kind = game.classifications?.includes('BG') ? 'BINGO' : game.type
  return address(`game/${kind}`, { n: game.name })
}

/** 3:1, in one colour. */
export function providerLogo(
  provider: { code: string; name: string },
  ink: 'WHITE' | 'BLACK',
): string {
  return address(`logo/${encodeURIComponent(provider.code)}-${ink}`, { n: provider.name })
}

/** 2:1. */
export function providerCover(provider: { code: string; name: string; type: GameType }): string {
  return address(`cover/${provider.type}`, { c: provider.code, n: provider.name })
}

export interface BannerSpec {
  scene: BannerScene
  title: string
  subtitle: string
  action?: string | undefined
  language: Language
  /** Any CSS colour. */
  primary: string
  accent?: string | undefined
}

/** 2:1, for banners and promotion covers. */
export function bannerArt(banner: BannerSpec): string {
  return address(`banner/${banner.scene}`, {
    t: banner.title,
    s: banner.subtitle,
    a: banner.action,
    l: banner.language,
    p: banner.primary,
    c: banner.accent,
  })
}

/** Square, for levels 0 to 9. */
export function tierArt(level: number): string {
  return address(`tier/${level}`, {})
}

/** Square. It stays a drawing, since the game page shows it at any size. */
export function prizeArt(motif: Motif): string {
  return `${artRoot}/prize/${motif}.svg`
}

/** A silent loop of the home tiles' art, which has no words and so suits every brand. */
export const tourVideo = `${artRoot}/tour.webm`
