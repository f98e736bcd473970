import { type ElementType, Fragment, useMemo } from 'react'
import type { Factory, HostProps, SharedModule } from '#contract/component.ts'
import { $breakStatus, isWithheld } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Boundary } from '#ui/boundary.tsx'
import { wholeReact, wholeReactDom } from '#whole-react'
import * as messages from './client-messages.ts'
import * as site from './client-site.tsx'
import { createElement, jsx, jsxs } from './jsx-runtime.ts'

const views = new WeakMap<Factory, ElementType>()

/** Runs a bundle once, so that the copies of a component share its modules. */
function viewOf(factory: Factory, games?: object): ElementType {
  const known = views.get(factory)
  if (known) return known
  // Copies, so that what one bundle adds to them reaches no other.
  const modules: Record<SharedModule, object> = {
    react: { ...wholeReact, createElement },
    'react-dom': { ...wholeReactDom },
    'react/jsx-runtime': { Fragment, jsx, jsxs },
    'lobbykit:site': { ...site },
    'lobbykit:messages': { ...messages },
    'lobbykit:games': { ...games },
  }
  const exports = {} as { default: ElementType }
  factory((name) => modules[name], exports)
  views.set(factory, exports.default)
  return exports.default
}

type Props = HostProps & { games?: object }

function Shown({ factory, json, games }: Props) {
  const props = useMemo(() => JSON.parse(json), [json])
  return factory && jsx(viewOf(factory, games), props)
}

/** Shows a brand's component. One that throws leaves the page, and nothing else does. */
export function Host(props: Props) {
  // Styles hide an offer from a player on a break, but not what it draws elsewhere or does.
  if (isWithheld(useAtom($breakStatus)) && props.isOffer) return null
  return (
    <Boundary>
      <Shown {...props} />
    </Boundary>
  )
}
