import { hash } from 'node:crypto'
import type { Brand } from '#contract/brand.ts'
import { precompress } from '#generator/emit/compress.ts'
import type { WebRoot } from '#generator/emit/web-root.ts'
import { assetsFolder } from '#integration/paths.ts'
import { bundleAdapter } from './bundle.ts'

/** Writes the brand's adapter, if it has one, and gives the brand that knows its address. */
export async function shipAdapter(brand: Brand, root: Pick<WebRoot, 'write'>): Promise<Brand> {
  if (!brand.adapter) return brand
  const code = await bundleAdapter(brand.adapter.file)
  const path = `${assetsFolder}/adapter.${hash('sha256', code).slice(0, 10)}.js`
  for (const [name, content] of await precompress(path, code)) root.write(name, content)
  const gateway = { ...brand.public.gateway, adapter: `${brand.assetHost ?? ''}/${path}` }
  return { ...brand, public: { ...brand.public, gateway } }
}
