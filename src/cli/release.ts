import { isAbsolute, join, relative, sep } from 'node:path'
import { InputError } from '#contract/input-error.ts'
import { writeMoment } from '#generator/content/moment.ts'
import { cloudflare } from '#generator/hosts/cloudflare.ts'
import { netlify } from '#generator/hosts/netlify.ts'
import { nginx } from '#generator/hosts/nginx.ts'
import { localAddresses } from '#generator/release/reach.ts'
import { writeRelease } from '#generator/release/write.ts'
import { didYouMean } from './arguments.ts'
import { readBuiltBrands, rootOf } from './built.ts'
import { brandFlags, defineCommand, outFlag, UsageError } from './command.ts'
import { calls, hasEffects } from './conform/calls.ts'
import { parseAddress } from './platform-flags.ts'

const hosts = [nginx, netlify, cloudflare]
const names = hosts.map(({ name }) => name)

const gets = calls
  .filter(({ method }) => method === 'GET')
  .map((call) => ({ id: call.operationId, path: call.path, hasEffects: hasEffects(call) }))

function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

export const command = defineCommand({
  args: '[id…]',
  flags: {
    target: { value: 'HOST', default: 'nginx', help: `One of ${names.join(', ')}` },
    to: { value: 'DIR', default: 'releases', help: 'Folder that keeps the releases' },
    sandbox: { value: 'URL', help: 'Where the sandbox runs, for demo brands' },
    ...brandFlags,
    ...outFlag,
  },
  async run({ args, flags }) {
    const host = hosts.find(({ name }) => name === flags.target.toLowerCase())
    if (!host) {
      const hint = didYouMean(flags.target, names) || ` Use one of ${names.join(', ')}.`
      throw new UsageError(`"${flags.target}" is not a target.${hint}`)
    }
    if (isInside(flags.out, flags.to)) {
      throw new UsageError(
        `--to ${flags.to} is inside --out, where a host could serve the gateway’s address.`,
      )
    }
    const sandboxUrl =
      flags.sandbox && parseAddress(flags.sandbox, 'http://127.0.0.1:4299').replace(/\/wps$/, '')
    const brands = await readBuiltBrands(args, flags)
    for (const { id, at, public: site } of brands) {
      if (at === undefined) continue
      throw new InputError(
        `"${id}" was built with --at, and shows what is not due before ${writeMoment(at, site.timeZone)}. ` +
          'Release it after that, or build it again without --at.',
      )
    }
    const demos = brands.filter((brand) => brand.public.demo).map(({ id }) => id)
    if (demos.length > 0 && !sandboxUrl) {
      throw new InputError(
        `A demo brand has no gateway.url, and runs on the sandbox: ${demos.join(', ')}. Say where the sandbox runs with --sandbox URL.`,
      )
    }
    const findings = brands.flatMap(localAddresses)
    const errors = findings.filter(({ isError }) => isError)
    if (errors.length > 0) throw new InputError(errors.map(({ message }) => message).join('\n'))
    for (const { message } of findings) console.error(`warning: ${message}`)
    for (const brand of brands) {
      const to = join(flags.to, brand.id)
      console.log(
        await writeRelease(brand, { root: rootOf(flags.out, brand), to, host, gets, sandboxUrl }),
      )
    }
  },
})
