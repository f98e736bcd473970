import { InputError } from '#contract/input-error.ts'
import { compare, type Difference } from '#generator/release/compare.ts'
import { atFlag, defineCommand, UsageError } from './command.ts'
import { readVersions } from './diff/read.ts'
import { report } from './diff/report.ts'

const needsBuilding = ({ status }: Pick<Difference, 'status'>) =>
  status === 'added' || status === 'changed'

function buildsOf({
  id,
  status,
  environments = [{ name: null, status, settings: [] }],
}: Difference) {
  return environments.filter(needsBuilding).map(({ name }) => (name ? `${id} --env ${name}` : id))
}

export const command = defineCommand({
  args: '<before> <after> [id…]',
  flags: {
    json: { help: 'Print every difference as JSON' },
    names: { help: 'Print only the ids of added and changed brands' },
    builds: { help: 'Print each build to check, one a line: "id" or "id --env NAME"' },
    env: { value: 'NAME', help: 'Compare brand files in this environment only' },
    ...atFlag,
  },
  async run({ args: [before, after, ...ids], flags }) {
    if (!before || !after) throw new UsageError('Name two folders, of builds or of brand files.')
    if ([flags.json, flags.names, flags.builds].filter(Boolean).length > 1) {
      throw new UsageError('Use only one of --json, --names and --builds.')
    }
    if (flags.builds && flags.env) {
      throw new UsageError('--builds covers every environment. With --env, use --names.')
    }
    const all = compare(...(await readVersions(before, after, flags.env, flags.at)))
    if (all.length === 0) throw new InputError(`Neither ${before} nor ${after} holds a brand.`)
    const unknown = ids.find((id) => !all.some((brand) => brand.id === id))
    if (unknown) throw new InputError(`"${unknown}" is in neither ${before} nor ${after}.`)
    const differences = all.filter(({ id }) => ids.length === 0 || ids.includes(id))

    if (flags.json) console.log(JSON.stringify(differences, null, 2))
    else if (flags.builds) for (const line of differences.flatMap(buildsOf)) console.log(line)
    else if (flags.names) for (const { id } of differences.filter(needsBuilding)) console.log(id)
    else console.log(report(differences))
  },
})
