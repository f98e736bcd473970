import type { Browser } from 'playwright'
import { phone } from '#cli/browser/launch.ts'
import { logins } from '#cli/open-sandbox.ts'
import type { Account } from '#cli/platform-flags.ts'
import { listen } from '#cli/server/listen.ts'
import { proxyHandler } from '#cli/server/proxy.ts'
import { sandboxHandler } from '#cli/server/sandbox-handler.ts'
import { siteHandler } from '#cli/server/site.ts'
import type { Brand } from '#contract/brand.ts'
import { readManifest } from '#generator/emit/manifest.ts'
import type { Sandbox } from '#sandbox/sandbox.ts'
import type { AuditScope } from './audit.ts'
import type { Check } from './problem.ts'
import { standInForCdn, standInForGateway } from './stand-ins.ts'
import type { TabOptions } from './tab.ts'
import { walk } from './walk.ts'

interface Options extends TabOptions {
  browser: Browser
  sandbox: Sandbox
  root: string
  /** Calls go to the brand's real gateway. */
  live?: { account?: Account }
  audit?: AuditScope
}

export async function smokeBrand(brand: Brand, options: Options): Promise<Check[]> {
  const { browser, root, live, timeout, pictures, audit } = options
  const manifest = await readManifest(root)
  const sandbox = live ? undefined : sandboxHandler(options.sandbox)
  const gateway = sandbox ?? proxyHandler(String(brand.gatewayUrl))
  const { port, close } = await listen(siteHandler({ root, gateway, sandbox }))
  const origin = `http://127.0.0.1:${port}`
  const checks: Check[] = []
  try {
    await using context = await browser.newContext({ ...phone, baseURL: origin })
    await standInForGateway(context, brand, !!live)
    await standInForCdn(context, brand, origin)
    await walk(context, {
      manifest,
      brand: brand.public,
      accounts: live ? { member: live.account } : logins,
      isLive: !!live,
      timeout,
      pictures,
      audit,
      onCheck: (check) => checks.push(check),
    })
  } finally {
    await close()
  }
  return checks
}
