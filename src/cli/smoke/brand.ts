import type { Browser } from 'playwright'
import { phone } from '#cli/browser/launch.ts'
import { localSite } from '#cli/server/local-site.ts'
import type { Brand } from '#contract/brand.ts'
import { readManifest } from '#generator/emit/manifest.ts'
import type { Sandbox } from '#sandbox/sandbox.ts'
import type { Check } from './problem.ts'
import { standIn } from './stand-ins.ts'
import { walk } from './walk.ts'

interface Options {
  browser: Browser
  sandbox: Sandbox
  root: string
  timeout: number
}

export async function smokeBrand(brand: Brand, options: Options): Promise<Check[]> {
  const { browser, sandbox, root, timeout } = options
  const manifest = await readManifest(root)
  const { origin, close } = await localSite(root, sandbox)
  const checks: Check[] = []
  try {
    await using context = await browser.newContext({ ...phone, baseURL: origin })
    await standIn(context, brand, origin)
    const language = brand.public.defaultLanguage
    await walk(context, { manifest, language, timeout, onCheck: (check) => checks.push(check) })
  } finally {
    await close()
  }
  return checks
}
