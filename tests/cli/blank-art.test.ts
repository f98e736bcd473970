import sharp from 'sharp'
import { expect, test } from 'vitest'
import { withBlankArt } from '#cli/browser/blank-art.ts'
import { openHarness } from '#tests/sandbox/harness.ts'

test('a picture is drawn once, then blank in its shape, and a bad address stays refused', async () => {
  const { sandbox } = openHarness()
  const blanking = withBlankArt(sandbox, { drawnOnce: true })
  const ask = (from, file) => from.fetch(new Request(`http://a.test/sandbox/art/game/${file}`))
  const look = async (from) => {
    const bytes = await (await ask(from, 'RNG.webp?n=Blank+test')).bytes()
    const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true })
    return { size: info.width / info.height, isDrawn: data.some(Boolean) }
  }
  const { size } = await look(sandbox)
  expect(await look(blanking)).toEqual({ size, isDrawn: true })
  expect(await look(blanking)).toEqual({ size, isDrawn: false })
  for (const _ of [1, 2]) expect((await ask(blanking, 'NONE.webp')).status).toBe(400)
})
