import type { Switch } from '#contract/feature.ts'
import type { OperationId } from '#contract/gateway.ts'
import { hasRoute } from '#contract/routes.ts'
import { essentialCalls, expandLacks, lackedBy } from '#generator/config/calls.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { isDemo } from '#generator/config/resolve/gateway.ts'
import { resolveSetup } from '#generator/config/resolve/setup.ts'
import type { Path } from '#generator/config/tree.ts'
import { quote } from '#generator/config/wording.ts'

/** The entry of `gateway.lacks` that takes a call away, and the start of a sentence about it. */
export function lacking({ config }: Draft, id: OperationId): [Path, string] {
  const names = config.gateway?.lacks ?? []
  const index = names.findIndex((name) => expandLacks([name]).includes(id))
  const group = names[index] === id ? '' : `${quote(names[index])}, and so `
  return [['gateway', 'lacks', index], `gateway.lacks has ${group}${quote(id)}`]
}

/** The screens that players expect of any live site. */
const expected = ['deposit', 'withdraw'] as const

export function* checkLacks(draft: Draft): Iterable<Fault> {
  const { config, error, warning } = draft
  const setup = resolveSetup(draft)
  const { lacks } = setup.gateway

  for (const id of essentialCalls(setup).filter((id) => lacks.includes(id))) {
    const [path, subject] = lacking(draft, id)
    const fix =
      id === 'encryptionKey'
        ? 'which "jwe" encryption needs. Remove one or the other.'
        : `without which no site works. If your platform has it elsewhere, give its path as gateway.paths.${id}.`
    yield error(path, `${subject}, ${fix}`)
  }

  const asked = [
    ...Object.entries(config.features ?? {}).flatMap(([flag, on]) => (on ? flag : [])),
    ...(isDemo(config) ? [] : (config.gateway?.tools ?? [])),
  ] as Switch[]
  for (const name of asked) {
    const [id] = lackedBy(setup, name, lacks)
    if (!id) continue
    const [path, subject] = lacking(draft, id)
    const setting = name in setup.features ? `features.${name}` : `the tool ${quote(name)}`
    yield warning(path, `${subject}, which turns ${setting} off.`)
  }

  if (isDemo(config)) return
  for (const route of expected) {
    if (hasRoute(setup, route)) continue
    const fix = `Give the address of your platform’s own page as handoffs.${route}.`
    yield warning(['gateway', 'lacks'], `Players cannot ${route} on this site. ${fix}`)
  }
}
