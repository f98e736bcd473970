import { pictureType, uploadLimits } from '#contract/uploads.ts'
import { Refusal } from '#sandbox/refusal.ts'

/** Refuses what the image picker would. The sandbox checks pictures and never keeps them. */
export function checkPictures(pictures: string[] = []): void {
  if (pictures.length > uploadLimits.files) {
    throw new Refusal('upload.count', `Send at most ${uploadLimits.files} pictures.`)
  }
  for (const [index, picture] of pictures.entries()) {
    const [head = '', claimed] = /^data:([\w/]+);base64,/.exec(picture) ?? []
    const bytes = Buffer.from(picture.slice(head.length), 'base64')
    if (!claimed || pictureType(bytes) !== claimed) {
      throw new Refusal('upload.type', `Picture ${index + 1} is not a JPEG or PNG data address.`)
    }
    if (bytes.length > uploadLimits.bytes) {
      throw new Refusal('upload.size', `Picture ${index + 1} is over ${uploadLimits.bytes} bytes.`)
    }
  }
}
