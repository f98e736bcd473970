// Writes each demo brand's home, as a phone shows it, and one on a desktop, to docs/images.
import { join } from 'node:path'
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
await buildBrands(brands, { out, data: join(scratch, 'data') })
await fs.ensureDir('docs/images')

const sandbox = await openSandbox(brands)
const browser = await launchBrowser()

async function shoot({ origin }, name, device, width) {
  const page = await browser.newPage({ ...device, baseURL: origin })
  const settle = settler(page)
  await page.addInitScript(skipPopups)
  await passAgeGate({ page, settle }, '/m/home/')
  await settle()
  const file = `docs/images/${name}.webp`
  await sharp(await page.screenshot())
    .resize(width)
    .webp({ quality: 80 })
    .toFile(file)
  console.log(file)
  await page.close()
}

for (const brand of brands) {
  const site = await localSite(rootOf(out, brand), sandbox)
  await shoot(site, brand.id, { ...phone, deviceScaleFactor: 2 }, 585)
  if (brand.id === 'volt') await shoot(site, 'desktop', desktop, 1440)
  await site.close()
}
await browser.close()
sandbox.close()
