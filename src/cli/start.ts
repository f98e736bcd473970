import { readBrands } from './brands.ts'
import { atFlag, defineCommand } from './command.ts'
import { buildBrands } from './incremental.ts'
import { command as preview } from './preview.ts'
import { parsePort } from './server/address.ts'
import { serve } from './server/serve.ts'

export const command = defineCommand({
  args: preview.args,
  flags: { ...preview.flags, ...atFlag },
  async run({ args, flags }) {
    const port = parsePort(flags.port)
    const brands = await readBrands({ dir: flags.brands, ids: args, env: flags.env, at: flags.at })
    await buildBrands(brands, flags)
    await serve(brands, { ...flags, port, studio: args.length === 0 })
  },
})
