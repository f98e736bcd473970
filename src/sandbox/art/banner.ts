import { locales } from '#contract/locales.ts'
import type { BannerSpec } from './addresses.ts'
import { backdrop } from './backdrops.ts'
import { scenes } from './banner-scenes.ts'
import { em, loadFace } from './faces.ts'
import { fitText } from './fitting.ts'
import { embossed, writerFor } from './lettering.ts'
import { gold, type Material } from './materials.ts'
import { motifGroup } from './motifs.ts'
import { bannerScenes } from './names.ts'
import { brandMaterial, brandPalette, type Palette } from './palettes.ts'
import { at, flat, gloss, shade } from './pen.ts'
import { seededRandom } from './random.ts'
import { box } from './shapes.ts'
import { across, type Picture, round } from './svg.ts'

const margin = 42
const column = 372

/** Title, subtitle and action, stacked from the text's starting edge and clear of a carousel's dots. */
async function copy(
  banner: BannerSpec,
  [light, bright, , night]: Palette,
  accent: Material,
): Promise<string> {
  const { title, subtitle, action = '', language } = banner
  const rtl = locales[language].dir === 'rtl'
  const side = rtl ? 'right' : 'left'
  const [display, plain] = await Promise.all([loadFace('round'), loadFace('plain')])
  let y = 0
  let drawn = ''

  const heading = writerFor(display, title, language, rtl)
  const big = fitText(heading, title, {
    width: column,
    height: action ? 156 : 190,
    size: 76,
    lines: 3,
  })
  for (const [row, line] of big.lines.entries()) {
    y += big.size * heading.leading
    const metal: Material =
      row === big.lines.length - 1
        ? [accent[0], accent[1], accent[2], night]
        : ['#fff', light, bright, night]
    drawn += at(
      0,
      y - big.size * (heading.leading / 2 - 0.27),
      big.size / em,
      embossed(heading.write(line, side), metal),
    )
  }

  const body = writerFor(plain, subtitle, language, rtl)
  const leading = Math.max(body.leading, 1.28)
  const small = fitText({ ...body, leading }, subtitle, {
    width: column - 16,
    height: 84,
    size: 27,
    lines: 3,
  })
  y += 8
  for (const line of small.lines) {
    y += small.size * leading
    drawn += at(0, y - 6, small.size / em, `<g fill="#fff">${body.write(line, side)}</g>`)
  }

  if (action) {
    const label = writerFor(display, action, language, rtl)
    const { size } = fitText(label, action, { width: 270, height: 40, size: 26, lines: 1 })
    const width = round((label.width(action) * size) / em + 60)
    drawn += at(
      rtl ? -width : 0,
      y + 18,
      1,
      flat(box(0, 5, width, 52, 26), night, 0.6) +
        flat(box(0, 0, width, 52, 26), shade(accent)) +
        gloss(box(10, 3, width - 20, 22, 11), 0.5) +
        at(
          width / 2,
          26 + size * 0.33,
          size / em,
          `<g fill="${accent[3]}">${label.write(action, 'centre')}</g>`,
        ),
    )
    y += 74
  }
  return at(rtl ? 800 - margin : margin, 190 - y / 2, 1, drawn)
}

/** 800×400, in a brand's colours. The picture and the text swap sides in a right-to-left language. */
export async function bannerPicture(banner: BannerSpec): Promise<Picture> {
  const [scenery, ...motifs] = scenes[banner.scene]
  const palette = brandPalette(
    banner.primary,
    [0, 34, -34, 17, -17][bannerScenes.indexOf(banner.scene) % 5] ?? 0,
  )
  const rtl = locales[banner.language].dir === 'rtl'
  const x = rtl ? 198 : 602
  const veil = [`${palette[3]}/.8`, `${palette[3]}/.55`, `${palette[3]}/0`]
  return {
    width: 800,
    height: 400,
    scene:
      backdrop(scenery, {
        width: 800,
        height: 400,
        x,
        y: 196,
        palette,
        random: seededRandom(banner.scene),
      }) +
      flat(box(rtl ? 280 : 0, 0, 520, 400), across(...(rtl ? veil.reverse() : veil))) +
      at(x, 200, 1, motifGroup(...motifs)),
    lettering: await copy(banner, palette, banner.accent ? brandMaterial(banner.accent) : gold),
  }
}
