import type { GameType } from '#contract/categories.ts'
import { backdrop } from './backdrops.ts'
import { cast } from './casting.ts'
import { em, loadFace, outline, typeset } from './faces.ts'
import { fitText } from './fitting.ts'
import { writerFor } from './lettering.ts'
import { motifGroup } from './motifs.ts'
import { palettes } from './palettes.ts'
import { at, flat } from './pen.ts'
import { seededRandom } from './random.ts'
import { box, burst, heart, oval, slices, spade, symmetric } from './shapes.ts'
import { across, type Picture } from './svg.ts'

/** An emblem is a figure cut out of a plate. */
const plates = [
  oval(0, 0, 60),
  box(-54, -54, 108, 108, 26),
  burst(3, 63, 63),
  symmetric('M0-62Q26-48 54-50Q60 36 0 66'),
  burst(12, 64, 55),
  'M-44-54H62L44 54H-62z',
  'M0-56H56V0A56 56 0 0 1 0 56H-56V0A56 56 0 0 1 0-56',
  burst(4, 66, 56),
] as const

const figures = [
  burst(5, 40, 17),
  burst(4, 44, 12),
  spade,
  heart,
  'M8-42L-26 8H-4L-10 42L26-10H4z',
  symmetric('M0-32L14-4L36-22L28 26L0 26'),
  'M-20-28H20L36-10H-36zM-35-4H35L0 38z',
  'M2-42C8-20 30-12 30 12A30 28 0 0 1-30 12Q-30-4-18-14Q-16-2-8 0Q-14-24 2-42',
  'M10-36A37 37 0 1 0 34 14A29 29 0 0 1 10-36',
  slices(38, 8, 2),
  'M0-38L32-10V6L0-20L-32 6V-10zM0-8L32 20V36L0 10L-32 36V20z',
  'M-18-32L36 0L-18 32z',
  `${oval(0, 0, 38)}${oval(0, 0, 26)}${oval(0, 0, 13)}`,
] as const

async function logo(code: string, name: string, ink: string): Promise<string> {
  const random = seededRandom(code)
  const initial = typeset(await loadFace('round'), name.slice(0, 1).toUpperCase())
  const monogram = initial && outline(initial.glyphs, -initial.width / 2, () => 34)
  const figure = random.pick([monogram, '']) || random.pick(figures)
  const emblem = `<path fill-rule="evenodd" d="${random.pick(plates)}${figure}"/>`
  const face = random.pick(['round', 'comic', 'slab', 'plain'])
  const text = random.pick([name, name.toUpperCase()]).replaceAll('_', ' ')
  const writer = writerFor(await loadFace(face), text)
  const { lines, size } = fitText(writer, text, { width: 158, height: 62, size: 44, lines: 2 })
  const width = (Math.max(0, ...lines.map((line) => writer.width(line))) * size) / em
  const baseline = (row: number) =>
    (row - (lines.length - 1) / 2) * size * writer.leading + size * 0.35
  const lettering = lines.map((line, row) =>
    at(72, baseline(row), size / em, writer.write(line, 'left')),
  )
  return at(
    (240 - 72 - width) / 2,
    40,
    1,
    `<g fill="${ink}">${at(30, 0, 0.48, emblem)}${lettering.join('')}</g>`,
  )
}

/** 240×80, in one colour. */
export async function logoPicture(
  code: string,
  name: string,
  ink: 'WHITE' | 'BLACK',
): Promise<Picture> {
  const lettering = await logo(code, name, ink === 'WHITE' ? '#fff' : '#15151c')
  return { width: 240, height: 80, scene: '', lettering }
}

/** 800×400: the logo beside a scene that suits the provider's games. */
export async function coverPicture(code: string, name: string, type: GameType): Promise<Picture> {
  const random = seededRandom(`${code} ${type}`)
  const { hero, prop, hue, backdrop: scenery } = cast('', type, random)
  const [left, right] = [cast('', type, random).hero, cast('', type, random).hero]
  const palette = palettes[hue]
  return {
    width: 800,
    height: 400,
    scene:
      backdrop(scenery, { width: 800, height: 400, x: 596, y: 196, palette, random }) +
      flat(box(0, 0, 520, 400), across(`${palette[3]}/.8`, `${palette[3]}/.5`, `${palette[3]}/0`)) +
      at(
        596,
        200,
        1,
        motifGroup(
          hero,
          left === hero ? prop : left,
          right === hero || right === left ? 'coins' : right,
          prop,
        ),
      ),
    lettering: at(30, 136, 1.55, await logo(code, name, '#fff')),
  }
}
