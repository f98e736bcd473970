import type { Backdrop } from './backdrops.ts'
import type { BannerScene, Motif } from './names.ts'

/** A hero, a companion on each side of it, and a prop that floats around them. */
export const scenes: Record<
  BannerScene,
  readonly [Backdrop, hero: Motif, left: Motif, right: Motif, prop: Motif]
> = {
  welcome: ['rays', 'chest', 'gift', 'coins', 'coin'],
  slots: ['marquee', 'reels', 'cherry', 'bell', 'coin'],
  live: ['felt', 'roulette', 'chips', 'cards', 'chip'],
  sports: ['stadium', 'trophy', 'football', 'basketball', 'star'],
  esports: ['neon', 'gamepad', 'bolt', 'trophy', 'gem'],
  fish: ['underwater', 'shark', 'puffer', 'chest', 'fish'],
  cards: ['felt', 'cards', 'dice', 'chips', 'chip'],
  lottery: ['bokeh', 'balls', 'ticket', 'clover', 'star'],
  jackpot: ['marquee', 'seven', 'coins', 'gem', 'coin'],
  cashback: ['bokeh', 'purse', 'coins', 'ingot', 'coin'],
  vip: ['rays', 'crown', 'gem', 'emerald', 'star'],
  gift: ['harlequin', 'gift', 'ticket', 'coins', 'star'],
  referral: ['bokeh', 'coins', 'phone', 'gift', 'coin'],
  app: ['space', 'phone', 'dice', 'rocket', 'star'],
  event: ['rays', 'wheel', 'gift', 'trophy', 'gem'],
}
