import { explainDisk } from '#cli/disk-fault.ts'
import { loginHint } from '#cli/open-sandbox.ts'
import type { Served } from '#cli/server/sites.ts'
import type { BrandCard, BrandList } from '#contract/studio.ts'
import { environmentFaults } from '#generator/config/environments.ts'
import { isError, tidyFaults } from '#generator/config/fault.ts'
import { checkBrands, resolveAt } from '#generator/config/load.ts'
import type { Studio } from './context.ts'
import { Refused } from './refusal.ts'

/** Each brand with every fault that bears on it, so that one's errors stop no other. */
export async function checkEach(
  { brands: dir, env }: Pick<Studio, 'brands' | 'env'>,
  ids?: string[],
) {
  const { checked, faults: folderFaults } = await checkBrands({ dir, env, ids })
  return checked.map(({ id, file, draft, faults: own }) => {
    const hasOthers = env !== undefined && draft?.has(['environments'])
    const faults = tidyFaults([
      ...own,
      ...folderFaults.filter((fault) => fault.file === file),
      ...(draft && hasOthers ? environmentFaults(dir, [draft], env) : []),
    ])
    return { id, draft, faults, errors: faults.filter(isError).length }
  })
}

function servedCard({ brand: { id, theme, public: site }, port }: Served): BrandCard {
  const languages = [...new Set([site.defaultLanguage, ...site.languages])]
  return { id, name: site.name, errors: 0, site: { port, demo: site.demo, theme, languages } }
}

/** Another device learns only what the served sites show it anyway. */
export async function listBrands(studio: Studio, editable: boolean): Promise<BrandList> {
  const { served } = studio.sites
  const list = { login: loginHint, editable }
  if (!editable) return { ...list, brands: [...served.values()].map(servedCard) }
  const brands = (await checkEach(studio)).map(({ id, draft, errors }) => {
    const site = served.get(id)
    return { ...(site && servedCard(site)), id, name: draft?.config.name ?? id, errors }
  })
  return { ...list, env: studio.env, brands }
}

/** Builds a brand as it is saved, and serves it. */
export async function buildBrand(studio: Studio, id: string): Promise<BrandCard> {
  const { sites, rebuilder, out } = studio
  const found = (await checkEach(studio, [id])).find((each) => each.id === id)
  if (!found) throw new Refused(404, `There is no brand “${id}”. Its file may have been moved.`)
  if (!found.draft || found.errors > 0) {
    throw new Refused(409, 'The site cannot be built until the brand’s errors are mended.')
  }
  // A site that was built for a later time stays at that time.
  const time = sites.served.get(id)?.brand.at
  const brand = resolveAt(found.draft, time ? new Date(time).toISOString() : studio.at)
  await rebuilder.rebuild(brand, out).catch((error) => Promise.reject(explainDisk(error, out)))
  await sites.serve([brand])
  return servedCard(sites.served.get(id) as Served)
}
