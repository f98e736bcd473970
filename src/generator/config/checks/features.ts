import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { resolveFeatures } from '#generator/config/resolve/features.ts'

export function* checkFeatures({ config, error }: Draft): Iterable<Fault> {
  const on = resolveFeatures(config)
  if (on.MOBILENUMREG3 && !on.MOBILENUMPASSREG3 && !on.MOBILEVERCODELOGIN3) {
    yield error(
      ['features', 'MOBILENUMPASSREG3'],
      'features.MOBILENUMPASSREG3 is false and so is MOBILEVERCODELOGIN3: a player who signs up ' +
        'with no password could never log in. Turn one on, or turn MOBILENUMREG3 off.',
    )
  }
}
