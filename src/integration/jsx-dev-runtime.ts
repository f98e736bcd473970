// What views compile against under `dev`: the build's runtime, with React's warnings kept true.
import { createElement, Fragment, type Key, type ReactElement, type ReactNode } from 'react'
import { jsx } from '#ui/jsx-runtime.ts'

export { Fragment }

type Arguments = Parameters<typeof jsx>

export function jsxDEV(
  type: Arguments[0],
  props: Arguments[1],
  key: Key | undefined,
  hasFixedChildren: boolean,
): ReactElement {
  // React asks for no keys of children that it has been given one by one.
  if (hasFixedChildren) createElement(Fragment, null, ...(props.children as ReactNode[]))
  return jsx(type, props, key)
}
