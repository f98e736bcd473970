import type { Backdrop } from './backdrops.ts'
import { colourWords, type Hue, motifWords } from './keywords.ts'
import { blue, gold, green, type Material, orange, pink, purple, red, teal } from './materials.ts'
import type { Look } from './motifs.ts'
import type { Motif } from './names.ts'
import { type Random, seededRandom } from './random.ts'
import { type GameKind, worldFor, worldOf } from './worlds.ts'

const tints: Partial<Record<Hue, Material>> = { red, orange, gold, green, teal, blue, purple, pink }

const indexes = new WeakMap<object, Map<string, string>>()

/** Each word of a table, with the first key that lists it. Every game of a catalogue asks. */
function indexOf(table: Record<string, string>): Map<string, string> {
  const pairs = () =>
    Object.entries(table).flatMap(([key, text]) =>
      text.split(' ').map((word) => [word, key] as const),
    )
  const index = indexes.get(table) ?? new Map(pairs().reverse())
  indexes.set(table, index)
  return index
}

/** The table's keys in the order that their words appear. */
function named<Key extends string>(table: Record<Key, string>, words: string[]): Key[] {
  const lookUp = (word: string) => indexOf(table).get(word) as Key | undefined
  return words.flatMap(
    (word) =>
      lookUp(word) ?? lookUp(word.replace(/s$/, '')) ?? lookUp(word.replace(/es$/, '')) ?? [],
  )
}

/** Words such as "gold" and "spins" end many names and say little, so any other motif leads. */
const commonplace: readonly Motif[] = [
  'coins',
  'coin',
  'ingot',
  'reels',
  'crown',
  'gift',
  'chips',
  'star',
  'chest',
  'trophy',
]

/** Motifs that look right in any colour, and the colours that stand out on each backdrop. */
const anyColour: readonly Motif[] = [
  'gem',
  'emerald',
  'gift',
  'chip',
  'dice',
  'dragon',
  'fish',
  'octopus',
  'potion',
  'shield',
  'gamepad',
  'bingo',
  'balls',
  'ticket',
]
const contrasts: Record<Hue, readonly [Material, ...Material[]]> = {
  red: [teal, green, blue],
  orange: [blue, purple, teal],
  gold: [red, blue, purple],
  green: [red, orange, purple],
  teal: [red, orange, pink],
  blue: [red, orange, pink],
  navy: [red, pink, green],
  purple: [orange, teal, red],
  pink: [blue, teal, green],
}

export interface Cast {
  hero: Motif
  /** A second motif from the name. */
  partner: Motif | undefined
  prop: Motif
  backdrop: Backdrop
  hue: Hue
  look: Look
  /** The hero may share the backdrop's colour. */
  toneOnTone: boolean
}

/** What a picture shows: by the words of its name where they say, otherwise by its kind and by chance. */
export function cast(name: string, kind: GameKind, random: Random): Cast {
  const words = name.toLowerCase().match(/\p{L}+|\d+/gu) ?? []
  const motifs = named(motifWords, words)
  const [colour] = named(colourWords, words)
  const hero =
    motifs.findLast((motif) => !commonplace.includes(motif)) ??
    motifs[0] ??
    random.pick(worldOf[kind].heroes)
  const variant = random.pick([0, 1, 2])
  const world = worldFor(kind, hero)
  const backdrop = random.pick(world.backdrops)
  // Gold or orange water looks like mud, so there the colour goes to the hero alone.
  const muddy = backdrop === 'underwater' && (colour === 'gold' || colour === 'orange')
  const hue = colour && !muddy ? colour : random.pick(world.hues)
  const spare = anyColour.includes(hero) ? random.pick(contrasts[hue]) : undefined
  const props = world.props.filter((prop) => prop !== hero)
  return {
    hero,
    partner: motifs.find((motif) => motif !== hero),
    prop: random.pick([props[0] ?? 'coin', ...props.slice(1)]),
    backdrop,
    hue,
    look: { tint: (colour && tints[colour]) ?? spare, variant },
    toneOnTone: hue === colour,
  }
}

const pictures = new Map<string, Motif>()

/** The motif at the centre of the art for a name. */
export function pictureOf(name: string): Motif {
  const picture = pictures.get(name) ?? cast(name, 'RNG', seededRandom(name)).hero
  pictures.set(name, picture)
  return picture
}
