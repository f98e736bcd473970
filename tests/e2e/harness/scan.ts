import jsQR from 'jsqr'
import sharp from 'sharp'

/** The text of the QR code in a picture, as a reader that takes only dark on light would find it. */
export async function scan(picture) {
  const { data, info } = await sharp(picture)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  const options = { inversionAttempts: 'dontInvert' }
  return jsQR(new Uint8ClampedArray(data), info.width, info.height, options)?.data
}
