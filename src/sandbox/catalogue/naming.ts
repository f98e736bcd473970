import { createHash } from 'node:crypto'
import type { Picker } from '#sandbox/scale.ts'
import type { Shelf } from './shelves.ts'

// Off the beaten track on purpose: "Lucky", "Golden" or "Fortune" would spell real studios' titles.
const words: Record<string, string[]> = {
  colour: 'Amber Jade Azure Violet Scarlet Coral Copper Mint Honey Cosmic Frost Teal'.split(' '),
  mood: `Velvet Saffron Gilded Monsoon Twilight Dapper Marble Harbour Merry Radiant Indigo Regal
    Breezy Daybreak Lacquer Jolly Nimble Satin Summit Vesper Plucky Cobalt Sunlit Mirage Jasmine
    Meridian Opulent Zesty Starlit`.split(/\s+/),
  ending: `Waltz Voyage Soiree Bazaar Tango Fable Parade Gala Sonata Haven Jubilee Caper Ballad
    Cove Frolic Encore Pageant`.split(/\s+/),
}

function pick(list: readonly string[], seed: string): string {
  return list[createHash('sha1').update(seed).digest().readUInt32BE() % list.length] ?? ''
}

/** A name about `subject` that is not yet `taken`, the same on every run. */
export function inventName(shelf: Shelf, subject: string, taken: ReadonlySet<string>): string {
  for (let attempt = 0; attempt < 1000; attempt++) {
    const seed = `${subject} ${taken.size} ${attempt}`
    const name = pick(shelf.shapes, seed).replace(/\{(\w+)\}/g, (_, slot: string) =>
      pick(words[slot] ?? subject.split('|'), seed + slot),
    )
    if (!taken.has(name)) return name
  }
  throw new Error(`There are too few words to name another "${subject}" game.`)
}

const openings =
  'Al Bel Cor Dal El Fen Gal Hal Is Jor Kal Lum Mar Nor Or Pel Ros Sol Tal Ul Val Wyn Zan'.split(
    ' ',
  )
const middles = 'a e i o u ada ele ili ora ave emi ari ano ise uma'.split(' ')
const closings = 'ra na via dor lis mar th nia ron sk lo ria ndo x'.split(' ')

/** Takes a name that is not yet `taken`. A `{place}` is a made-up word, so there are millions. */
export function freshName(
  choose: Picker,
  shapes: readonly string[],
  subjects: readonly string[],
  taken: Set<string>,
): string {
  for (;;) {
    const name = choose(shapes).replace(/\{(\w+)\}/g, (_, slot: string) =>
      slot === 'place'
        ? choose(openings) + choose(middles) + choose(closings)
        : choose(words[slot] ?? subjects),
    )
    if (taken.has(name)) continue
    taken.add(name)
    return name
  }
}
