import { InputError } from '#contract/input-error.ts'
import { compare } from '#generator/release/compare.ts'
import { brandFlags, defineCommand, UsageError } from './command.ts'
import { readVersions } from './diff/read.ts'
import { report } from './diff/report.ts'

export const command = defineCommand({
  args: '<before> <after> [id…]',
  flags: {
    json: { help: 'Print every difference as JSON' },
    names: { help: 'Print only the ids of added and changed brands' },
    env: brandFlags.env,
  },
  async run({ args: [before, after, ...ids], flags }) {
    if (!before || !after) throw new UsageError('Name two folders, of builds or of brand files.')
    if (flags.json && flags.names) throw new UsageError('Use --json or --names, not both.')
    const all = compare(await readVersions(before, flags.env), await readVersions(after, flags.env))
    if (all.length === 0) throw new InputError(`Neither ${before} nor ${after} holds a brand.`)
    const unknown = ids.find((id) => !all.some((brand) => brand.id === id))
    if (unknown) throw new InputError(`"${unknown}" is in neither ${before} nor ${after}.`)
    const differences = all.filter(({ id }) => ids.length === 0 || ids.includes(id))

    if (flags.json) console.log(JSON.stringify(differences, null, 2))
    else if (!flags.names) console.log(report(differences))
    else {
      const toBuild = differences.filter(({ status }) => status === 'added' || status === 'changed')
      for (const { id } of toBuild) console.log(id)
    }
  },
})
