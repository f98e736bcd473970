import type { ComponentProps } from 'react'
import { useAtom } from '#parts/use-atom.ts'
import { $breakStatus, isWithheld } from './safer-status.ts'

/**
 * Round a block that invites play. Styles hide it before hydration, and make it a blank of its own
 * size while the gateway is first asked, so that nothing moves when the answer comes.
 */
export function Marketing(props: Pick<ComponentProps<'div'>, 'children' | 'ref'>) {
  return !isWithheld(useAtom($breakStatus)) && <div data-for="marketing" {...props} />
}
