/** Bytes that a picture aims for. Three then take about 40 seconds on slow 4G. */
const AIM = 800_000

/**
 * Tried in turn until one is small enough. Four million pixels are an A4 page at 200 dpi, and two
 * million 140 dpi. An area, not a longest side, so that a long screenshot stays readable.
 */
const steps = [
  { pixels: 4e6, type: 'image/png' },
  { pixels: 4e6, type: 'image/jpeg', quality: 0.85 },
  { pixels: 4e6, type: 'image/jpeg', quality: 0.7 },
  { pixels: 3e6, type: 'image/jpeg', quality: 0.6 },
  { pixels: 2e6, type: 'image/jpeg', quality: 0.6 },
]

function draw(picture: ImageBitmap, pixels: number): OffscreenCanvas {
  const scale = Math.min(1, Math.sqrt(pixels / (picture.width * picture.height)))
  const scaled = (side: number) => Math.max(1, Math.floor(side * scale))
  const canvas = new OffscreenCanvas(scaled(picture.width), scaled(picture.height))
  const context = canvas.getContext('2d')
  if (!context) throw new Error('There is no memory for a canvas.')
  // JPEG would turn what is transparent black, and dark writing with it.
  context.fillStyle = 'white'
  context.fillRect(0, 0, canvas.width, canvas.height)
  context.imageSmoothingQuality = 'high'
  context.drawImage(picture, 0, 0, canvas.width, canvas.height)
  return canvas
}

function dataAddress(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result))
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
}

/**
 * The picture as a `data:` address, upright and small enough to send. Every picture is drawn anew,
 * however small: only pixels cross a canvas, so no location or other metadata can.
 */
export async function scalePicture(file: Blob, type: string): Promise<string> {
  // This applies the camera's orientation.
  const picture = await createImageBitmap(file)
  try {
    let result = new Blob()
    for (const { pixels, ...format } of steps) {
      if (format.type === 'image/png' && type !== format.type) continue
      result = await draw(picture, pixels).convertToBlob(format)
      if (result.size <= AIM) break
    }
    return await dataAddress(result)
  } finally {
    picture.close()
  }
}
