import { join } from 'node:path'
import type { BrowserContext, CDPSession, Page } from 'playwright'
import type { Case, Figures } from '#cli/bench/case.ts'
import { createFleet } from '#cli/bench/fleet.ts'
import { readBrands } from '#cli/brands.ts'
import { launchBrowser, phone } from '#cli/browser/launch.ts'
import { settler } from '#cli/browser/settle.ts'
import { logins, openSandbox } from '#cli/open-sandbox.ts'
import { type Handler, listen } from '#cli/server/listen.ts'
import { sandboxHandler } from '#cli/server/sandbox-handler.ts'
import { siteHandler } from '#cli/server/site.ts'
import type { Brand } from '#contract/brand.ts'
import { createGateway } from '#gateway/client.ts'
import { logIn } from '#gateway/session.ts'

interface Built {
  brand: Brand
  root: string
}

/** A built brand, served with a sandbox of its own for one run. */
export interface Stage extends Built {
  site: Handler
  origin: string
  /** What a returning member's browser has in `localStorage`. */
  member: Record<string, string>
}

const builds = new Map<string, Promise<Built>>()

async function build(scratch: string): Promise<Built> {
  const folder = join(scratch, 'player')
  const fleet = createFleet(folder, 1)
  await fleet.build()
  const [brand] = await readBrands({ dir: join(folder, 'brands') })
  if (!brand) throw new Error('The benchmark wrote no brand.')
  return { brand, root: fleet.rootOf(brand.id) }
}

async function onStage<Result>(
  built: Built,
  use: (stage: Stage) => Promise<Result>,
  games?: string,
): Promise<Result> {
  const sandbox = await openSandbox([built.brand], { games })
  const calls = sandboxHandler(sandbox)
  const site = siteHandler({ root: built.root, gateway: calls, sandbox: calls })
  const { port, close } = await listen(site)
  const origin = `http://127.0.0.1:${port}`
  try {
    const { gateway: settings, defaultLanguage: language, ...rest } = built.brand.public
    const { merchantCode, currency, minimumAge } = rest
    const gateway = createGateway({ settings, merchantCode, currency, language, origin })
    const session = JSON.stringify(await logIn(gateway, logins.member))
    const member = { ageConfirmed: String(minimumAge), MC_SESSION_INFO: session }
    return await use({ ...built, site, origin, member })
  } finally {
    await close()
    sandbox.close()
  }
}

/** A case on the one brand that the whole suite shares. `games` writes a catalogue and names it. */
export function playerCase(
  summary: string,
  run: (stage: Stage) => Promise<Figures>,
  games?: (scratch: string) => string,
): Case {
  return {
    summary,
    async prepare(scratch) {
      const building = builds.get(scratch) ?? build(scratch)
      builds.set(scratch, building)
      const [built, file] = [await building, games?.(scratch)]
      return () => onStage(built, run, file)
    },
  }
}

export interface Phone {
  context: BrowserContext
  page: Page
  devtools: CDPSession
  settle(): Promise<void>
  open(path: string): Promise<void>
  /** From now on the page's processor is four times slower. */
  slowDown(): Promise<void>
}

/** A member's phone, with motion and the service worker on, who has closed the day's popups. */
export async function onPhone<Result>(
  { origin, member }: Stage,
  use: (phone: Phone) => Promise<Result>,
): Promise<Result> {
  const browser = await launchBrowser({ timed: true })
  try {
    const localStorage = Object.entries(member).map(([name, value]) => ({ name, value }))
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
    async function slowDown(): Promise<void> {
      // The worker's first copy of the site happens once, and would compete for the processor.
      await page.waitForFunction(() => navigator.serviceWorker.controller)
      await page.waitForTimeout(1000)
      await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 })
    }
    return await use({ context, page, devtools, settle, open, slowDown })
  } finally {
    await browser.close()
  }
}
