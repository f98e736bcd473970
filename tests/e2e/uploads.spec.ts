import { createCipheriv } from 'node:crypto'
import sharp from 'sharp'
import { expect, test } from './fixtures.ts'

const place = {
  IFD0: { Make: 'Telltale' },
  IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '14/1 35/1 0/1' },
}

/** Seeded grain, which compresses worse than any real picture, with a red top left corner. */
function grain(width, height) {
  const key = Buffer.alloc(16)
  const pixels = createCipheriv('aes-128-ctr', key, key).update(Buffer.alloc(width * height))
  const corner = { width: width / 4, height: height / 4, channels: 3, background: 'red' }
  return sharp(pixels, { raw: { width, height, channels: 1 } })
    .composite([{ input: { create: corner }, left: 0, top: 0 }])
    .withExif(place)
}

const file = (name, buffer) => ({ name, mimeType: 'image/jpeg', buffer })

test('identity photos arrive small, upright and without their location', async ({ page, site }) => {
  const camera = await grain(4000, 3000)
    .withMetadata({ orientation: 6 })
    .jpeg({ quality: 91 })
    .toBuffer()
  const small = [await grain(400, 300).jpeg().toBuffer(), await grain(400, 300).png().toBuffer()]
  expect(camera.length).toBeGreaterThan(8_000_000)
  for (const each of [camera, ...small]) expect(each.includes('Telltale')).toBe(true)

  await site.open('breeze', '/m/kyc/', { as: 'member' })
  const arrived = Promise.withResolvers()
  await page.route('**/member/identity', (route) => arrived.resolve(route), { times: 1 })
  await page.getByLabel('Photos of').setInputFiles([camera, ...small].map((it) => file('id', it)))
  // At once: a picture that is still being prepared is not left behind.
  await page.getByRole('button', { name: 'Send for review' }).click()
  const route = await arrived.promise
  await expect(page.getByRole('progressbar')).toBeVisible()
  await route.continue()
  await expect(page.getByRole('main')).toContainText('In review')

  const { pictures } = route.request().postDataJSON()
  const sent = pictures.map((it) => Buffer.from(it.split(',')[1], 'base64'))
  const facts = await Promise.all(sent.map((it) => sharp(it).metadata()))
  expect(facts.map(({ format, exif, xmp }) => [format, exif, xmp])).toEqual([
    ['jpeg', undefined, undefined],
    ['jpeg', undefined, undefined],
    ['png', undefined, undefined],
  ])
  expect(sent[0].length).toBeLessThanOrEqual(800_000)
  const { width, height } = facts[0]
  expect(width).toBeGreaterThan(1200)
  expect(height / width).toBeCloseTo(4 / 3)
  const topRight = { left: width - 20, top: 20, width: 1, height: 1 }
  const [red, green] = await sharp(sent[0]).extract(topRight).raw().toBuffer()
  expect(red - green).toBeGreaterThan(200)
})

test('pictures are judged by content, size and count, and outlast a failed upload', async ({
  page,
  site,
}) => {
  const main = page.getByRole('main')
  const good = await grain(40, 40).jpeg().toBuffer()
  const choose = (...files) => page.locator('[type=file]').setInputFiles(files)
  await site.open('breeze', '/m/feedback/', { as: 'member' })
  await choose(file('gif.png', Buffer.from('GIF89a')), file('photo.txt', good))
  await expect(main).toContainText('Only JPG and PNG')
  await choose(file('cut.jpg', good.subarray(0, 20)))
  await expect(main).toContainText('could not be read')
  await page.locator('[type=file]').evaluate((input) => {
    const chosen = new DataTransfer()
    chosen.items.add(new File([Uint8Array.of(255, 216, 255), new Uint8Array(31_457_278)], 'huge'))
    Object.assign(input, { files: chosen.files }).dispatchEvent(
      new Event('change', { bubbles: true }),
    )
  })
  await expect(main).toContainText('must be 30 MB or less')
  await choose(...['a', 'b', 'c'].map((name) => file(name, good)))
  await expect(main).toContainText('cannot add more')
  expect(await main.locator('li img').evaluateAll((all) => all.map(({ alt }) => alt))).toEqual([
    'photo.txt',
    'a',
    'b',
  ])

  await page.getByLabel('Your comment').fill('More fish')
  await page.route('**/member/feedback', (route) => route.abort(), { times: 1 })
  await page.getByRole('button', { name: 'Send' }).click()
  await expect(main.getByRole('alert')).toContainText(/may have gone through/)
  await page.getByRole('button', { name: 'Send' }).click()
  await expect.poll(() => site.outbox()[0]?.subject).toContain('pictures: 3')
})

test('an application shows its progress and its failure while the status is unknown', async ({
  page,
  site,
}) => {
  const main = page.getByRole('main')
  await site.open('volt', '/m/applyReward/?id=104', { as: 'member' })
  await page.locator('[type=file]').setInputFiles(file('a', await grain(40, 40).jpeg().toBuffer()))
  const arrived = Promise.withResolvers()
  await page.route('**/signUp/reward', (route) => arrived.resolve(route))
  await page.getByRole('button', { name: 'Submit' }).click()
  const route = await arrived.promise
  site.setFaults({ failures: [{ kind: 'error', path: '/wps/safer/status' }] })
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
  await expect(page.locator('html')).toHaveAttribute('data-break-status', 'failed')
  await expect(main.getByRole('progressbar')).toBeVisible()
  await expect(main.getByRole('heading', { level: 2 })).toHaveCount(0)
  await route.abort()
  await expect(main.getByRole('alert')).toContainText(/may have gone through/)
})

test('photos are sent even if the player leaves while they are being prepared', async ({
  page,
  site,
}) => {
  await site.open('breeze', '/m/kyc/', { as: 'member' })
  const scaler = Promise.withResolvers()
  await page.context().route('**/scale-picture.*', scaler.resolve, { times: 1 })
  await page
    .getByLabel('Photos of')
    .setInputFiles(file('id', await grain(400, 300).jpeg().toBuffer()))
  await page.getByRole('button', { name: 'Send for review' }).click()
  await page.getByRole('link', { name: 'Home' }).last().click()
  await expect(page).toHaveURL(/\/m\/home\/$/)
  const sent = page.waitForResponse(
    (it) => it.request().method() === 'POST' && /identity$/.test(it.url()),
  )
  await (await scaler.promise).continue()
  expect((await sent).status()).toBe(200)
})
