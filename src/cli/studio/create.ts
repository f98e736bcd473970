import { plainColour } from '#cli/new/answers.ts'
import { copyBrand } from '#cli/new/copy.ts'
import { whyTaken, writeBrand } from '#cli/new/write.ts'
import { InputError } from '#contract/input-error.ts'
import type { NewBrand, OpenedBrand } from '#contract/studio.ts'
import { isSafeId } from '#generator/config/discover.ts'
import { readFolder } from '#generator/config/load.ts'
import { openBrand } from './brand-file.ts'
import type { Studio } from './context.ts'
import { checkNewBrand } from './request.ts'

/** The id, unless another brand has that as its code. */
async function freeMerchantCode(dir: string, id: string): Promise<string> {
  const { brands } = await readFolder({ dir })
  const taken = new Set(brands.map(({ draft }) => draft?.config.merchantCode?.toLowerCase()))
  let code = id
  for (let count = 2; taken.has(code.toLowerCase()); count++) code = `${id.slice(0, 60)}-${count}`
  return code
}

export async function createBrand(studio: Studio, given: NewBrand): Promise<OpenedBrand> {
  checkNewBrand(given)
  const { id, name, copyOf, languages = ['en'], primary = plainColour } = given
  const problem = whyTaken(studio.brands, id)
  if (problem) throw new InputError(isSafeId(id) ? `There is a brand “${id}” already.` : problem)
  const answers = { id, name, merchantCode: await freeMerchantCode(studio.brands, id) }
  if (copyOf) {
    const { opened, brand } = await openBrand(studio, copyOf)
    await copyBrand(opened, brand.own, answers)
  } else await writeBrand(studio.brands, { ...answers, languages: languages.join(), primary })
  return (await openBrand(studio, id)).brand
}
