import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { type Fault, isError } from '#generator/config/fault.ts'
import { checkBrands, resolveAt } from '#generator/config/load.ts'
import { resolveBrand } from '#generator/config/resolve.ts'
import { type Settings, settingsOf } from '#generator/release/settings.ts'

/** One way to build a brand file. */
export interface Variant {
  id: string
  /** Null without `--env`. */
  env: string | null
  hasEnvironments: boolean
  /** Absent when it has errors. */
  settings?: Settings
  faults: Fault[]
}

/**
 * Every brand in a folder, as it is and in each of its environments. Without `at` it has all its
 * content, due or not. `faults` are the folder's own.
 */
export async function readVariants(
  dir: string,
  at?: string,
): Promise<{ variants: Variant[]; faults: Fault[] }> {
  // In another copy of lobbykit itself, the profiles beside the brands are that copy's shipped ones.
  const isCheckout = existsSync(resolve(dir, '../src/generator/markets'))
  const folders = { dir, shippedMarkets: isCheckout ? resolve(dir, '../markets') : undefined }
  const plain = await checkBrands(folders)
  const uses = plain.checked.flatMap(({ id, draft }) =>
    (draft?.environments ?? []).map((env) => ({ id, env })),
  )
  const byEnv = new Map<string | null, typeof plain>([[null, plain]])
  for (const [env, users] of Map.groupBy(uses, ({ env }) => env)) {
    byEnv.set(env, await checkBrands({ ...folders, env, ids: users.map(({ id }) => id) }))
  }
  const variants: Variant[] = []
  for (const [env, { checked }] of byEnv) {
    for (const { id, draft, faults } of checked) {
      const isValid = draft && !faults.some(isError)
      const brand = isValid && (at ? resolveAt(draft, at) : resolveBrand(draft, undefined))
      const settings = brand ? await settingsOf(brand) : undefined
      variants.push({ id, env, hasEnvironments: !!draft?.environments.length, settings, faults })
    }
  }
  return { variants, faults: plain.faults }
}
