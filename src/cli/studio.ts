import { resolve } from 'node:path'
import type { Brand } from '#contract/brand.ts'
import { InputError } from '#contract/input-error.ts'
import { formatFault, tidyFaults } from '#generator/config/fault.ts'
import { resolveAt } from '#generator/config/load.ts'
import { defineCommand } from './command.ts'
import { buildBrands } from './incremental.ts'
import { parsePort } from './server/address.ts'
import { serve } from './server/serve.ts'
import { command as start } from './start.ts'
import { checkEach } from './studio/brand-list.ts'

/** Those that could be built. They go together, which is quicker, unless one of them fails. */
async function buildThose(brands: Brand[], flags: Parameters<typeof buildBrands>[1]) {
  try {
    if (brands.length > 0) await buildBrands(brands, flags)
    return brands
  } catch (error) {
    if (!(error instanceof InputError)) throw error
    if (brands.length === 1) console.error(`${brands[0]?.id} is not served. ${error.message}`)
    const built: Brand[] = []
    for (const brand of brands.length > 1 ? brands : []) {
      built.push(...(await buildThose([brand], flags)))
    }
    return built
  }
}

export const command = defineCommand({
  flags: start.flags,
  async run({ flags }) {
    const port = parsePort(flags.port)
    const checked = await checkEach({ brands: resolve(flags.brands), env: flags.env })
    for (const fault of tidyFaults(checked.flatMap(({ faults }) => faults))) {
      console.error(formatFault(fault))
    }
    const valid = checked.flatMap(({ id, draft, errors }) => {
      if (draft && errors === 0) return resolveAt(draft, flags.at)
      console.error(`${id} has errors, so it is not served until you mend them.`)
      return []
    })
    await serve(await buildThose(valid, flags), { ...flags, port, studio: true })
  },
})
