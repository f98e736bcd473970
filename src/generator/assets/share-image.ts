import sharp from 'sharp'
import { shareImageSize } from '#contract/page.ts'
import type { Palette } from '#generator/theme/tokens.ts'
import { mount, plateFor } from './logo-file.ts'
import type { Artwork } from './pixels.ts'
import { place, svgDocument } from './svg.ts'

const { width, height } = shareImageSize

/** Chat apps crop a preview to its central square. */
const room = { width: 590, height: 360 }

interface Wordmark {
  svg: string
  width: number
  height: number
}

function drawWordmark(mark: Wordmark, ground: string) {
  const scale = Math.min(room.width / mark.width, room.height / mark.height)
  const [x, y] = [(width - mark.width * scale) / 2, (height - mark.height * scale) / 2]
  const body = `<rect width="100%" height="100%" fill="${ground}"/>${place(mark.svg, x, y, scale)}`
  return sharp(Buffer.from(svgDocument(width, height, body)))
}

/** The picture beside a shared link: the logo on the header's colour. JPEG, which every app shows. */
export async function shareImage(logo: Artwork | Wordmark, colours: Palette): Promise<Buffer> {
  const image =
    'svg' in logo
      ? drawWordmark(logo, colours.header)
      : await mount(
          logo,
          { width, height, fill: plateFor(logo, colours) ?? colours.header, radius: 0 },
          room,
        )
  return image.jpeg({ quality: 88, chromaSubsampling: '4:4:4' }).toBuffer()
}
