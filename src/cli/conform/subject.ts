import { resolve } from 'node:path'
import { stopOnErrors } from '#cli/brands.ts'
import { UsageError } from '#cli/command.ts'
import type { BrandFile } from '#contract/brand-file.generated.ts'
import { checkBrand } from '#generator/config/check.ts'
import { checkAdapter } from '#generator/config/checks/adapter.ts'
import { checkGateway } from '#generator/config/checks/gateway.ts'
import { checkRequired } from '#generator/config/checks/required.ts'
import { discover } from '#generator/config/discover.ts'
import type { Draft } from '#generator/config/draft.ts'
import { environmentFaults } from '#generator/config/environments.ts'
import { type Fault, formatFault, tidyFaults } from '#generator/config/fault.ts'
import { checkBrands } from '#generator/config/load.ts'

type Gateway = BrandFile['gateway']

/** The id of the folder's brand, if it has only one. */
export async function onlyBrand(dir: string): Promise<string> {
  const [brand, other] = (await discover(resolve(dir), [])).entries
  if (brand && !other) return brand.id
  throw new UsageError('Say whose gateway it is: --brand ID or --merchant CODE.')
}

/**
 * A brand that may not be ready to go live, with the faults that cannot wait: those of the files
 * themselves, and of the settings that reach the platform.
 */
export async function readSubject(dir: string, id: string, env?: string) {
  const { checked, faults: folderFaults } = await checkBrands({ dir, ids: [id], env })
  const [{ draft, faults = [] } = {}] = checked
  const stopping = [...folderFaults]
  if (draft) {
    const canWait = new Set((await checkBrand(draft)).map(formatFault))
    stopping.push(...faults.filter((fault) => !canWait.has(formatFault(fault))))
    stopping.push(...checkRequired(draft), ...checkGateway(draft))
    stopping.push(...(await Array.fromAsync(checkAdapter(draft))))
    if (env !== undefined) stopping.push(...environmentFaults(resolve(dir), [draft], env))
  } else stopping.push(...faults)
  return { draft, faults: tidyFaults(stopping) }
}

export async function readDraft(dir: string, id: string, env?: string): Promise<Draft> {
  const { draft, faults } = await readSubject(dir, id, env)
  stopOnErrors(faults)
  return draft as Draft
}

export function withGateway<Brand extends { config: BrandFile }>(
  brand: Brand,
  gateway: Gateway,
): Brand {
  return { ...brand, config: { ...brand.config, gateway: { ...brand.config.gateway, ...gateway } } }
}

/** What `validate` says of a brand that lacks these calls, and whether they make it refuse. */
export async function validateWith(draft: Draft, names: string[] = []) {
  const faults = tidyFaults(await checkBrand(withGateway(draft, { lacks: names } as Gateway)))
  const anyway = (await checkBrand(withGateway(draft, { lacks: [] }))).map(({ message }) => message)
  const isNew = ({ severity, message }: Fault) => severity === 'error' && !anyway.includes(message)
  return { faults, isRefused: faults.some(isNew) }
}
