import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { stopOnErrors } from '#cli/brands.ts'
import { InputError } from '#contract/input-error.ts'
import { isError, tidyFaults } from '#generator/config/fault.ts'
import { suggest } from '#generator/config/wording.ts'
import { manifestFile, readManifest } from '#generator/emit/manifest.ts'
import type { Version } from '#generator/release/compare.ts'
import { readVariants, type Variant } from './variants.ts'

type Versions = Map<string, Version>
type Files = Awaited<ReturnType<typeof readVariants>>

const isBuilt = (folder: string) => existsSync(join(folder, manifestFile))

function buildsIn(folder: string): string[] {
  if (isBuilt(folder)) return [folder]
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
  return isFolder
    ? readdirSync(folder)
        .map((name) => join(folder, name))
        .filter(isBuilt)
    : []
}

async function readBuilt(folder: string): Promise<[string, Version]> {
  const manifest = await readManifest(folder).catch(() => undefined)
  if (manifest?.settings) return [manifest.id, manifest]
  throw new InputError(`${join(folder, manifestFile)} is damaged. Build that brand again.`)
}

/** The brands in a build's folder, one brand's build or release, or a folder of brand files. */
async function readSide(folder: string, at?: string): Promise<Versions | Files> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InputError(`${folder} is not a folder.`)
  }
  const names = readdirSync(folder)
  const built = buildsIn(folder)
  if (built.length === 0 && names.some((name) => /^[^_.].*\.jsonc?$/i.test(name))) {
    return readVariants(folder, at)
  }
  const versions = new Map(await Promise.all(built.map(readBuilt)))
  if (versions.size === built.length) return versions
  throw new InputError(`${folder} holds several releases of one brand. Name one of them.`)
}

const variantsIn = (side: Versions | Files) => (side instanceof Map ? [] : side.variants)

/**
 * Whether a brand is meant to be built only with `--env`. One that was valid without it may come to
 * leave keys to its environments, but a wrong value in it is a mistake.
 */
function needsEnv({ id, env, hasEnvironments, settings, faults }: Variant, earlier: Variant[]) {
  if (env !== null || !hasEnvironments || settings) return false
  const wasValid = earlier.some((old) => old.id === id && old.env === null && old.settings)
  return !wasValid || faults.filter(isError).every(({ message }) => /^\S+ is missing/.test(message))
}

function versionsOf(variants: Variant[], withEnvironments: boolean): Versions {
  const versions: Versions = new Map()
  for (const { id, env, settings } of variants) {
    if (!settings) continue
    const environments = versions.get(id)?.environments ?? new Map()
    versions.set(
      id,
      withEnvironments ? { environments: environments.set(env, settings) } : { settings },
    )
  }
  return versions
}

/**
 * Both sides of a comparison. Brand files come in all their environments, unless `env` names one or
 * the other side is a build, which has only one.
 */
export async function readVersions(
  before: string,
  after: string,
  env?: string,
  given?: string,
): Promise<[Versions, Versions]> {
  // A build holds only what is due, so the files beside it are taken as a build would take them.
  const hasBuild = [before, after].some((folder) => buildsIn(folder).length > 0)
  const at = given ?? (hasBuild ? new Date().toISOString() : undefined)
  const [old, now] = [await readSide(before, at), await readSide(after, at)]
  const all = [old, now].flatMap(variantsIn)
  const names = [...new Set(all.flatMap((variant) => variant.env ?? []))]
  const takesAll =
    env === undefined && [old, now].every((side) => !(side instanceof Map) || !side.size)
  const isChosen = (variant: Variant) =>
    takesAll || variant.env === (variant.hasEnvironments ? (env ?? null) : null)

  if (!(now instanceof Map)) {
    const meant = now.variants.filter(
      (variant) => isChosen(variant) && !(takesAll && needsEnv(variant, variantsIn(old))),
    )
    stopOnErrors(tidyFaults([now, ...meant].flatMap(({ faults }) => faults)))
  }
  if (env !== undefined && all.length > 0 && !names.includes(env)) {
    const fix = suggest(env, names, 'Add it, or drop --env.')
    throw new InputError(`--env is "${env}", but no brand has that environment. ${fix}`)
  }
  // The change may be what mends them, so earlier errors stop nothing.
  for (const variant of variantsIn(old).filter(isChosen)) {
    if (variant.settings || (takesAll && needsEnv(variant, []))) continue
    const name = variant.env ? `${variant.id} --env ${variant.env}` : variant.id
    console.error(`warning: ${name} is not valid in ${before}, so it counts as absent there.`)
  }
  const finish = (side: Versions | Files) =>
    side instanceof Map ? side : versionsOf(side.variants.filter(isChosen), takesAll)
  return [finish(old), finish(now)]
}
