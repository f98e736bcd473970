import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Figures } from '#cli/bench/case.ts'
import { seedCatalogue } from '#sandbox/catalogue/seed.ts'
import { onPhone, type Stage } from './stage.ts'

const GAMES = 1000
const PAGES = 67
const PICTURE = 'game.webp'
/** Pixels a second, as in a brisk flick, and for how many pixels. */
const [SPEED, DISTANCE] = [2000, 8000]

/** A catalogue for `--games`: the sandbox's own slots, numbered until there are enough. */
export function writeCatalogue(folder: string): string {
  const slots = seedCatalogue().games.filter(({ type }) => type === 'RNG')
  const rows = Array.from({ length: GAMES }, (_, index) => {
    const { name, provider } = slots[index % slots.length] ?? {}
    return { name: `${name} ${index + 1}`, provider, image: `/${PICTURE}?n=${index}` }
  })
  const file = join(folder, 'thousand-games.json')
  writeFileSync(file, JSON.stringify(rows))
  return file
}

/** One of the sandbox's pictures as a file, so that drawing them takes no time from the browser. */
async function writePicture({ origin, root }: Stage): Promise<void> {
  const art = await fetch(origin + seedCatalogue().games[0]?.image)
  writeFileSync(join(root, PICTURE), await art.bytes())
}

/** Runs in the page: the time of each frame, until told to stop. */
function recordFrames() {
  const times: number[] = []
  let request = requestAnimationFrame(function note(time) {
    times.push(time)
    request = requestAnimationFrame(note)
  })
  const from = scrollY
  return () => {
    cancelAnimationFrame(request)
    const frames = times.slice(1).map((time, index) => time - (times[index] ?? time))
    return { frames, moved: scrollY - from }
  }
}

export function measureScrolling(stage: Stage): Promise<Figures> {
  return onPhone(stage, async ({ page, devtools, open, settle, slowDown }) => {
    await writePicture(stage)
    await open(`/m/slot-games/?pages=${PAGES}`)
    // Only the rows near the screen are in the page, so the list's own count is read.
    await page.getByText(/^Showing 1.000 of 1.000$/).waitFor()
    await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight / 2))
    await settle()
    await slowDown()
    const stop = await page.evaluateHandle(recordFrames)
    await devtools.send('Input.synthesizeScrollGesture', {
      x: 195,
      y: 500,
      yDistance: -DISTANCE,
      speed: SPEED,
      gestureSourceType: 'mouse',
    })
    const { frames, moved } = await stop.evaluate((finish) => finish())
    const isDrawn = await page.evaluate(() =>
      [...document.images].some((it) => it.src.includes('?n=') && it.naturalWidth),
    )
    if (!isDrawn) throw new Error('The games have no pictures.')
    if (moved < DISTANCE * 0.9) throw new Error(`The list moved only ${moved} px.`)
    const sorted = frames.toSorted((one, other) => one - other)
    const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN
    return { 'median frame ms': at(0.5), '95% frame ms': at(0.95), 'longest frame ms': at(1) }
  })
}
