// The site's runtime, which keeps text right on a translated page, fitted to other people's code.
import {
  createElement as create,
  type ElementType,
  Fragment,
  type Key,
  type ReactElement,
  type ReactNode,
} from 'react'
import { jsx as plain } from 'react/jsx-runtime'
import { jsx as safe } from '#ui/jsx-runtime.ts'

type Props = { children?: ReactNode; key?: Key }

/** A class, or what `memo` or `forwardRef` made. It may read its children as text. */
const readsChildren = (type: ElementType) => {
  const { prototype, render, type: inner } = Object(type)
  return !!(prototype?.render ?? render ?? inner)
}

export function jsx(type: ElementType, props: Props, key?: Key): ReactElement {
  if (readsChildren(type)) return plain(type, props, key)
  const element = safe(type, props, key)
  // A function is wrapped, and packages know their children by the properties of its type.
  if (typeof type === 'function') Object.assign(element.type, type)
  return element
}

export function jsxs(type: ElementType, props: Props, key?: Key): ReactElement {
  // React asks for no keys of children that it has been given one by one.
  if (import.meta.env.DEV) create(Fragment, null, ...(props.children as []))
  return jsx(type, props, key)
}

export function createElement(type: ElementType, given?: Props | null, ...children: ReactNode[]) {
  const { key, ...props } = given ?? {}
  if (children.length > 1) return jsxs(type, { ...props, children }, key)
  return jsx(type, children.length ? { ...props, children: children[0] } : props, key)
}
