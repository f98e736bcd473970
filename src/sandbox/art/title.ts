import { em, type FaceName, loadFace } from './faces.ts'
import { fitText } from './fitting.ts'
import { embossed, writerFor } from './lettering.ts'
import { gold, type Material } from './materials.ts'
import { at } from './pen.ts'

export interface TitleStyle {
  face: FaceName
  /** For the lines above the last, which is always gold. */
  lead: Material
  rim?: string | undefined
  arch: number
}

/** A name as a stacked logo, centred on x = 0 and standing on y = 0. Short lines grow to match long ones. */
export async function stackedTitle(
  name: string,
  width: number,
  style: TitleStyle,
): Promise<string> {
  const text = name.toUpperCase()
  const writer = writerFor(await loadFace(style.face), text)
  const largest = style.face === 'comic' ? 66 : 58
  const { lines, size } = fitText(writer, text, {
    width,
    height: 96,
    size: largest,
    lines: 3,
  })
  let y = 0
  return lines
    .toReversed()
    .map((line, row) => {
      const grown = Math.min(size * (row ? 0.92 : 1.2), largest, (width * em) / writer.width(line))
      const drawn = at(
        0,
        y,
        grown / em,
        embossed(writer.write(line, 'centre', style.arch), row ? style.lead : gold, style.rim),
      )
      y -= grown * (writer.leading - 0.14) + 2
      return drawn
    })
    .reverse()
    .join('')
}
