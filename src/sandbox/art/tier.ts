import {
  black,
  blue,
  gold,
  green,
  type Material,
  orange,
  purple,
  red,
  steel,
  teal,
  white,
  wood,
} from './materials.ts'
import { place } from './motifs.ts'
import { at, flat, gloss, inked, pair, solid, times } from './pen.ts'
import { burst, oval, symmetric } from './shapes.ts'
import { type Picture, radial, shared } from './svg.ts'

const bronze: Material = ['#ffd9b0', '#d98a48', '#8a4418', '#310']

/** Each tier's metal and enamel. */
const tiers: readonly (readonly [Material, Material])[] = [
  [steel, black],
  [bronze, wood],
  [white, steel],
  [gold, orange],
  [white, teal],
  [gold, green],
  [white, blue],
  [gold, red],
  [gold, purple],
  [gold, black],
]

const feather = 'M0 0Q30-4 54-40Q60 4 6 22z'

/** A badge that gains ribbons, wings, a gem and a crown as the level rises. */
export function tierPicture(level: number): Picture {
  const tier = tiers[level]
  if (!tier) throw new RangeError(`There is no tier ${level}.`)
  const [metal, enamel] = tier
  const plate =
    level < 2
      ? oval(0, 0, 62)
      : level < 5
        ? burst(3, 68, 68)
        : symmetric('M0-66Q28-50 56-52Q64 40 0 76')
  const wings = times(level < 3 ? 0 : Math.ceil(level / 3) + 1, (i) =>
    at(42 - i * 4, i * 20 - 22, 1 - i * 0.06, shared(solid(feather, metal)), i * 16),
  )
  return {
    width: 160,
    height: 160,
    scene: at(
      80,
      84,
      0.76,
      (level > 7 ? flat(burst(14, 100, 62), radial(gold[0], `${gold[1]}/.3`)) : '') +
        (level > 0 ? pair(solid('M8 40H42L54 90L34 80L20 94z', enamel)) : '') +
        (wings && pair(wings)) +
        solid(plate, metal, 4) +
        at(0, 0, 0.78, inked(plate, enamel, 4) + gloss(oval(0, -26, 42, 24), 0.35)) +
        (level < 5
          ? place('star', 0, -1, 0.38, 0, { tint: metal })
          : place('gem', 0, 2, 0.4, 0, { tint: level === 9 ? white : enamel })) +
        (level > 5 ? place('crown', 0, -70, 0.26 + level * 0.014, 0, { tint: enamel }) : ''),
    ),
  }
}
