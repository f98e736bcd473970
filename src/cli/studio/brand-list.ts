import { loginHint } from '#cli/open-sandbox.ts'
import type { Served } from '#cli/server/sites.ts'
import type { BrandCard, BrandList } from '#contract/studio.ts'
import { checkBrands } from '#generator/config/load.ts'
import type { Studio } from './context.ts'

export function servedCard({ brand: { id, theme, public: site }, port }: Served): BrandCard {
  const languages = [...new Set([site.defaultLanguage, ...site.languages])]
  return { id, name: site.name, errors: 0, site: { port, demo: site.demo, theme, languages } }
}

/** Another device learns only what the served sites show it anyway. */
export async function listBrands(studio: Studio, editable: boolean): Promise<BrandList> {
  const { brands: dir, env, sites } = studio
  const list = { login: loginHint, editable }
  if (!editable) return { ...list, brands: [...sites.served.values()].map(servedCard) }
  const { checked, faults: folderFaults } = await checkBrands({ dir, env })
  const brands = checked.map(({ id, file, draft, faults }) => {
    const own = [...faults, ...folderFaults.filter((fault) => fault.file === file)]
    const errors = own.filter(({ severity }) => severity === 'error').length
    const served = sites.served.get(id)
    return { ...(served && servedCard(served)), id, name: draft?.config.name ?? id, errors }
  })
  return { ...list, env, brands }
}
