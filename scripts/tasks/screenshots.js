// Writes each demo brand's home, as a phone shows it, one on a desktop, and Studio, to docs/images.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import sharp from 'sharp'
import { fs } from 'zx'
import { readBrands } from '#cli/brands.ts'
import { desktop, launchBrowser, phone } from '#cli/browser/launch.ts'
import { settler } from '#cli/browser/settle.ts'
import { rootOf } from '#cli/built.ts'
import { buildBrands } from '#cli/incremental.ts'
import { openSandbox } from '#cli/open-sandbox.ts'
import { localSite } from '#cli/server/site.ts'
import { passAgeGate, skipPopups } from '#cli/smoke/steps.ts'
import { scratchFolder } from '../project.js'

const scratch = scratchFolder()
const out = join(scratch, 'dist')
const brands = await readBrands({ dir: 'brands', ids: process.argv.slice(2) })
const data = join(scratch, 'data')
await buildBrands(brands, { out, data })
await fs.ensureDir('docs/images')

const sandbox = await openSandbox(brands)
const browser = await launchBrowser()

async function save(page, name, width) {
  const file = `docs/images/${name}.webp`
  await sharp(await page.screenshot())
    .resize(width)
    .webp({ quality: 80 })
    .toFile(file)
  console.log(file)
  await page.close()
}

async function shootStudio() {
  const command = ['src/cli/main.ts', 'studio', '--port', '0', '--out', out, '--data', data]
  const studio = spawn(process.execPath, command, { stdio: ['ignore', 'pipe', 'inherit'] })
  try {
    let url
    for await (const line of createInterface(studio.stdout)) {
      url = /^ *Studio +(\S+)/.exec(line)?.[1]
      if (url) break
    }
    const page = await browser.newPage(desktop)
    await page.goto(`${url}#/kimlong/home`)
    await page.locator('.preview[aria-busy=false] iframe').waitFor()
    await page.waitForLoadState('networkidle')
    await save(page, 'studio', 1440)
  } finally {
    studio.kill()
    await once(studio, 'close')
  }
}

async function shoot({ origin }, name, device, width) {
  const page = await browser.newPage({ ...device, baseURL: origin })
  const settle = settler(page)
  await page.addInitScript(skipPopups)
  await passAgeGate({ page, settle }, '/m/home/')
  await settle()
  await save(page, name, width)
}

for (const brand of brands) {
  const site = await localSite(rootOf(out, brand), sandbox)
  await shoot(site, brand.id, { ...phone, deviceScaleFactor: 2 }, 585)
  if (brand.id === 'volt') await shoot(site, 'desktop', desktop, 1440)
  await site.close()
}
if (brands.some(({ id }) => id === 'kimlong')) await shootStudio()
await browser.close()
sandbox.close()
