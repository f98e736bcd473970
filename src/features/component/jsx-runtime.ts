// The site's runtime, which keeps text right on a translated page, fitted to other people's code.
import * as React from 'react'
import { jsx as plain } from 'react/jsx-runtime'
import { jsx as safe } from '#ui/jsx-runtime.ts'

type Type = React.ElementType
type Props = { children?: React.ReactNode; key?: React.Key }

/** A class, or what `memo` or `forwardRef` made. It may read its children as text. */
const readsChildren = (type: Type) => {
  const { prototype, render, type: inner } = Object(type)
  return !!(prototype?.render ?? render ?? inner)
}

export function jsx(type: Type, props: Props, key?: React.Key): React.ReactElement {
  if (readsChildren(type)) return plain(type, props, key)
  const element = safe(type, props, key)
  // A function is wrapped, and packages know their children by the properties of its type.
  if (typeof type === 'function') Object.assign(element.type, type)
  return element
}

export function jsxs(type: Type, props: Props, key?: React.Key): React.ReactElement {
  // React asks for no keys of children that it has been given one by one.
  if (import.meta.env.DEV) React.createElement(React.Fragment, null, ...(props.children as []))
  return jsx(type, props, key)
}

export function createElement(type: Type, given?: Props | null, ...children: React.ReactNode[]) {
  const { key, ...props } = given ?? {}
  if (children.length > 1) return jsxs(type, { ...props, children }, key)
  return jsx(type, children.length ? { ...props, children: children[0] } : props, key)
}
