import sharp from 'sharp'
import type { Image } from '#contract/content.ts'
import { checkImage, readImage } from '#generator/assets/image.ts'
import { keyName, quote } from '#generator/config/wording.ts'
import type { FileHandler } from './files.ts'

const longestSides: Record<string, number> = { picture: 1024, tile: 400, badge: 320, icon: 96 }

export const handler: FileHandler = {
  async check({ path, name, file }, { error }) {
    const refusal = await checkImage(file)
    return refusal ? [error(path, `${keyName(path)} names ${quote(name)}, but ${refusal}.`)] : []
  },
  async ship(file, kind, { add }): Promise<Image> {
    const { data: pixels, ...size } = await readImage(file)
    const { data, info } = await sharp(pixels, { raw: { ...size, channels: 4 } })
      .resize(longestSides[kind], longestSides[kind], { fit: 'inside', withoutEnlargement: true })
      .webp()
      .toBuffer({ resolveWithObject: true })
    return { src: add(kind, 'webp', data), width: info.width, height: info.height }
  },
}
