import * as React from 'react'
import * as ReactDOM from 'react-dom'
import type { Factory, HostProps, SharedModule } from '#contract/component.ts'
import { Boundary } from '#ui/boundary.tsx'
import * as messages from './client-messages.ts'
import * as site from './client-site.tsx'
import * as runtime from './jsx-runtime.ts'

const views = new WeakMap<Factory, React.ElementType>()

/** Runs a bundle once, so that the copies of a component share its modules. */
function viewOf(factory: Factory, games?: object): React.ElementType {
  const known = views.get(factory)
  if (known) return known
  // Copies, so that what one bundle adds to them reaches no other.
  const modules: Record<SharedModule, object> = {
    react: { ...React, createElement: runtime.createElement },
    'react-dom': { ...ReactDOM },
    'react/jsx-runtime': { ...runtime, Fragment: React.Fragment },
    'lobbykit:site': { ...site },
    'lobbykit:messages': { ...messages },
    'lobbykit:games': { ...games },
  }
  const exports = {} as { default: React.ElementType }
  factory((name) => modules[name], exports)
  views.set(factory, exports.default)
  return exports.default
}

type Props = HostProps & { games?: object }

function Shown({ factory, json, games }: Props) {
  const props = React.useMemo(() => JSON.parse(json), [json])
  return factory && runtime.jsx(viewOf(factory, games), props)
}

/** Shows a brand's component. One that throws leaves the page, and nothing else does. */
export function Host(props: Props) {
  return (
    <Boundary>
      <Shown {...props} />
    </Boundary>
  )
}
