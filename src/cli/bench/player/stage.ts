import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { BrowserContext, CDPSession, Page } from 'playwright'
import type { Case, Figures, Setting } from '#cli/bench/case.ts'
import { createFleet } from '#cli/bench/fleet.ts'
import { measureNode } from '#cli/bench/measure.ts'
import { readBrands } from '#cli/brands.ts'
import { launchBrowser, phone } from '#cli/browser/launch.ts'
import { settler } from '#cli/browser/settle.ts'
import { logins } from '#cli/open-sandbox.ts'
import type { Brand } from '#contract/brand.ts'
import { createGateway } from '#gateway/client.ts'
import { logIn } from '#gateway/session.ts'
import { packageRoot } from '#integration/paths.ts'
import { launcherOf, startPreview } from './preview.ts'
import { throttler } from './throttle.ts'

interface Built {
  brand: Brand
  project: string
  root: string
}

/** A built brand, served by its checkout's own `preview`. */
export interface Stage extends Built {
  origin: string
  /** Whether it is the checkout that `--against` names, which needs no floor of its own. */
  isOther: boolean
  /** What a returning member's browser has in `localStorage`. */
  member: Record<string, string>
}

export const paths = {
  home: '/m/home/',
  list: '/m/slot-games/',
  shortList: '/m/fish-games/',
  promotions: '/m/activity/',
  login: '/m/login/',
  register: '/m/register/',
}

async function build(scratch: string, checkout: string): Promise<Built> {
  const project = mkdtempSync(join(scratch, 'player-'))
  const fleet = createFleet(project, 1)
  // Registration by mobile number waits for an SMS, so it cannot be sent at first paint.
  const file = join(project, 'brands', `${fleet.ids[0]}.json`)
  const settings = { ...JSON.parse(readFileSync(file, 'utf8')), features: { MOBILENUMREG3: false } }
  writeFileSync(file, JSON.stringify(settings))
  await measureNode([launcherOf(checkout), 'build'], project)
  const [brand] = await readBrands({ dir: join(project, 'brands') })
  if (!brand) throw new Error('The benchmark wrote no brand.')
  return { brand, project, root: fleet.rootOf(brand.id) }
}

export async function storedLogin(brand: Brand, origin: string): Promise<Stage['member']> {
  const { gateway: settings, defaultLanguage: language, ...rest } = brand.public
  const { merchantCode, currency, minimumAge } = rest
  const gateway = createGateway({ settings, merchantCode, currency, language, origin })
  const session = JSON.stringify(await logIn(gateway, logins.member))
  return { ageConfirmed: String(minimumAge), MC_SESSION_INFO: session }
}

/** Asks once for every picture, as earlier players would have: the sandbox draws them on demand. */
function warmUp(stage: Stage): Promise<void> {
  return onPhone(stage, async ({ page, open, settle }) => {
    await page.addInitScript(() => sessionStorage.removeItem('popupsSeen'))
    for (const path of [paths.home, paths.list, paths.shortList, paths.promotions]) {
      await open(path)
      for (let screen = 0; screen < 6; screen++) {
        await page.evaluate((screens) => {
          for (const image of document.images) image.loading = 'eager'
          scrollTo(0, innerHeight * screens)
        }, screen)
        await settle()
      }
    }
  })
}

async function serve(built: Built, { other, atEnd }: Setting, games?: string): Promise<Stage> {
  const data = mkdtempSync(join(built.project, 'data-'))
  const args = [built.brand.id, '--data', data, ...(games ? ['--games', games] : [])]
  const { origin, close } = await startPreview(other ?? packageRoot, built.project, args)
  atEnd(close)
  const member = await storedLogin(built.brand, origin)
  const stage = { ...built, origin, isOther: !!other, member }
  if (!games) await warmUp(stage)
  return stage
}

const builds = new Map<string, Built>()
const stages = new Map<string, Stage>()

/** A case on the one brand that the whole suite shares. `games` writes a catalogue and names it. */
export function playerCase(
  summary: string,
  run: (stage: Stage) => Promise<Figures>,
  games?: (scratch: string) => string,
): Case {
  return {
    summary,
    async prepare(scratch, setting) {
      const [key, file] = [scratch + setting.other, games?.(scratch)]
      const built = builds.get(key) ?? (await build(scratch, setting.other ?? packageRoot))
      builds.set(key, built)
      const stage = stages.get(key + file) ?? (await serve(built, setting, file))
      stages.set(key + file, stage)
      return async () => run({ ...stage, member: await storedLogin(stage.brand, stage.origin) })
    },
  }
}

export interface Phone extends ReturnType<typeof throttler> {
  context: BrowserContext
  page: Page
  devtools: CDPSession
  settle(): Promise<void>
  open(path: string): Promise<void>
  /** Waits for the worker's first copy of the site, which would compete for the processor. */
  installed(): Promise<void>
  /** From now on the page's processor is four times slower. */
  slowDown(): Promise<void>
}

/**
 * A phone with motion and the service worker on, whose player has closed the day's popups. `stored`
 * is its `localStorage`.
 */
export async function onPhone<Result>(
  { origin, member }: Stage,
  use: (phone: Phone) => Promise<Result>,
  stored = member,
): Promise<Result> {
  const browser = await launchBrowser({ timed: true })
  try {
    const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }))
    const context = await browser.newContext({
      ...phone,
      reducedMotion: 'no-preference',
      serviceWorkers: 'allow',
      storageState: { cookies: [], origins: [{ origin, localStorage }] },
    })
    await context.addInitScript(() => sessionStorage.setItem('popupsSeen', '["A"]'))
    const page = await context.newPage()
    const devtools = await context.newCDPSession(page)
    const settle = settler(page)
    const open = (path: string) => page.goto(origin + path).then(() => settle())
    async function installed(): Promise<void> {
      await page.waitForFunction(() => navigator.serviceWorker.controller)
      await page.waitForTimeout(1000)
    }
    async function slowDown(): Promise<void> {
      await installed()
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
    }
    const { slowly } = throttler(devtools)
    return await use({ context, page, devtools, settle, open, installed, slowDown, slowly })
  } finally {
    await browser.close()
  }
}
