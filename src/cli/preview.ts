import { readBuiltBrands } from './built.ts'
import { brandFlags, dataFlag, defineCommand, gamesFlag, outFlag } from './command.ts'
import { addressFlags, parsePort } from './server/address.ts'
import { serve } from './server/serve.ts'

export const command = defineCommand({
  args: '[id]',
  flags: { ...addressFlags(4300), ...dataFlag, ...gamesFlag, ...brandFlags, ...outFlag },
  async run({ args, flags }) {
    const port = parsePort(flags.port)
    await serve(await readBuiltBrands(args, flags), { ...flags, port, studio: args.length === 0 })
  },
})
