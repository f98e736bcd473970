import type { GameType } from '#contract/categories.ts'
import type { Backdrop } from './backdrops.ts'
import type { Hue } from './keywords.ts'
import type { Motif } from './names.ts'

export type GameKind = GameType | 'BINGO'

type Some<Item> = readonly [Item, ...Item[]]

/** Motifs that belong together, with the places, colours and props that suit them. */
interface World {
  heroes: Some<Motif>
  backdrops: Some<Backdrop>
  hues: Some<Hue>
  props: Some<Motif>
}

const worlds = {
  riches: {
    heroes: [
      'gem',
      'emerald',
      'coin',
      'coins',
      'crown',
      'chest',
      'gift',
      'star',
      'clover',
      'phone',
    ],
    backdrops: ['rays', 'bokeh', 'harlequin', 'marquee'],
    hues: ['purple', 'red', 'blue', 'navy', 'teal', 'pink'],
    props: ['coin', 'gem', 'emerald'],
  },
  classic: {
    heroes: ['seven', 'reels', 'bell', 'wheel', 'flame', 'bomb'],
    backdrops: ['marquee', 'rays', 'neon', 'harlequin'],
    hues: ['purple', 'red', 'blue', 'navy', 'green'],
    props: ['cherry', 'coin', 'star', 'gem'],
  },
  sweets: {
    heroes: ['cherry', 'melon', 'grapes', 'candy'],
    backdrops: ['harlequin', 'bokeh', 'rays'],
    hues: ['pink', 'teal', 'orange', 'blue', 'purple'],
    props: ['cherry', 'melon', 'star', 'grapes'],
  },
  east: {
    heroes: ['dragon', 'ingot', 'purse', 'lantern', 'lotus', 'tile', 'koi'],
    backdrops: ['temple', 'temple', 'rays'],
    hues: ['red', 'teal', 'purple', 'orange', 'navy'],
    props: ['ingot', 'coin', 'lantern'],
  },
  wild: {
    heroes: ['tiger', 'lion', 'panda', 'bull'],
    backdrops: ['jungle', 'jungle', 'night', 'rays'],
    hues: ['green', 'orange', 'teal', 'red', 'purple'],
    props: ['coin', 'emerald'],
  },
  ancient: {
    heroes: ['pharaoh', 'pyramid'],
    backdrops: ['desert'],
    hues: ['orange', 'purple', 'teal', 'navy'],
    props: ['emerald', 'coin', 'gem'],
  },
  legend: {
    heroes: ['wolf', 'moon', 'potion', 'shield', 'skull', 'bolt'],
    backdrops: ['night', 'night', 'rays'],
    hues: ['navy', 'purple', 'teal', 'blue'],
    props: ['gem', 'coin', 'star'],
  },
  space: {
    heroes: ['rocket'],
    backdrops: ['space'],
    hues: ['navy', 'purple', 'blue'],
    props: ['star', 'coin'],
  },
  sea: {
    heroes: ['fish', 'puffer', 'shark', 'octopus', 'crab'],
    backdrops: ['underwater'],
    hues: ['blue', 'teal', 'navy', 'blue', 'purple'],
    props: ['fish', 'coin'],
  },
  table: {
    heroes: ['cards', 'chips', 'dice', 'roulette', 'chip', 'domino'],
    backdrops: ['felt', 'felt', 'marquee', 'harlequin'],
    hues: ['green', 'red', 'navy', 'purple', 'teal', 'blue'],
    props: ['chip', 'coin', 'chip', 'gem'],
  },
  draw: {
    heroes: ['balls', 'ticket', 'bingo'],
    backdrops: ['bokeh', 'marquee', 'harlequin', 'rays'],
    hues: ['pink', 'blue', 'orange', 'purple', 'green', 'teal'],
    props: ['star', 'coin', 'clover'],
  },
  sport: {
    heroes: ['football', 'basketball', 'tennis', 'trophy'],
    backdrops: ['stadium'],
    hues: ['blue', 'navy', 'teal', 'purple', 'red'],
    props: ['star', 'trophy'],
  },
  arcade: {
    heroes: ['gamepad'],
    backdrops: ['neon'],
    hues: ['navy', 'purple', 'pink', 'blue'],
    props: ['bolt', 'star', 'gem'],
  },
  pit: {
    heroes: ['rooster'],
    backdrops: ['marquee', 'rays'],
    hues: ['red', 'navy', 'green', 'gold'],
    props: ['coin', 'trophy'],
  },
} satisfies Record<string, World>

const { riches, classic, sweets, east, wild, ancient, legend } = worlds
const everyWorld: World[] = Object.values(worlds)

export const worldOf: Record<GameKind, World> = {
  RNG: {
    ...riches,
    heroes: [
      ...classic.heroes,
      ...[riches, sweets, east, wild, ancient, legend]
        .flatMap((world) => world.heroes)
        .filter((hero) => hero !== 'phone'),
    ],
  },
  FISH: worlds.sea,
  PVP: { ...worlds.table, heroes: ['cards', 'chips', 'chip', 'domino'] },
  LIVE: { ...worlds.table, heroes: ['cards', 'chips', 'dice', 'roulette'] },
  SPORTS: worlds.sport,
  ESPORTS: worlds.arcade,
  LOTT: worlds.draw,
  ELOTT: worlds.draw,
  BINGO: { ...worlds.draw, heroes: ['bingo', 'balls'] },
  COCKFIGHT: worlds.pit,
}

/** Slots take their hero's world. Sports cover esports and cockfights too, which are not played on a pitch. */
export function worldFor(kind: GameKind, hero: Motif): World {
  const home = everyWorld.find(({ heroes }) => heroes.includes(hero)) ?? riches
  if (kind === 'RNG') return home
  if (kind === 'SPORTS') return home === worlds.sport || home === worlds.pit ? home : worlds.arcade
  return worldOf[kind]
}
