/**
 * Makes every view safe under a browser's page translation, as the build's `jsxImportSource`.
 *
 * A translator swaps text nodes for its own. React would go on writing to the old ones, and throw
 * when it removes one or inserts before it. Elements stay, so each text gets an element of its own,
 * and a changed text a new one, which a late translation of the old words cannot reach.
 */
import type { ElementType, Key, ReactElement, ReactNode } from 'react'
import { jsx as create } from 'react/jsx-runtime'

// biome-ignore lint/performance/noBarrelFile: the compiler imports it from here
export { Fragment } from 'react/jsx-runtime'

type Props = { children?: ReactNode; translate?: string; key?: Key }
type View = (props: Props) => ReactNode

/** These can hold no element. */
const textOnly = /^(option|textarea|title|style|script|text|tspan)$/

const fonts = globalThis.document?.getElementsByTagName('font')

/** Chrome and Edge put their translations in `<font>`, which no view uses. */
export const hasTranslatedText = () => !!fonts?.[0]

const isText = (node: unknown) => typeof node === 'string' || typeof node === 'number'
const isNothing = (node: unknown) => node == null || typeof node === 'boolean'

/** Neighbouring texts share an element, or a flex gap would part them. No child changes place. */
function enclose(node: ReactNode): ReactNode {
  if (!Array.isArray(node)) return isText(node) ? enclose([node]) : node
  let words = ''
  return node.map((child, place) => {
    if (!isText(child)) return enclose(child)
    words += child
    if (isText(node.slice(place + 1).find((next) => !isNothing(next)))) return null
    const children = words
    words = ''
    // Not a span, which a style rule could match.
    return children && create('x-text' as ElementType, { children }, `${place} ${children}`)
  })
}

/**
 * React replaces whatever it finds in an element that holds only text, so until a translation is
 * seen such a text needs no other.
 */
function contentOf(tag: string, children: ReactNode): ReactNode {
  const isList = Array.isArray(children)
  if (!(isList || isText(children)) || textOnly.test(tag)) return children
  const shown = isList ? children.filter((child) => !isNothing(child)) : [children]
  return shown.length && shown.every(isText) && !hasTranslatedText()
    ? shown.join('')
    : enclose(children)
}

const views = new WeakMap<View, View>()

/** A component may return bare text. */
function enclosing(view: View): View {
  if (!views.has(view)) views.set(view, (props) => enclose(view(props)))
  return views.get(view) as View
}

export function jsx(type: ElementType, props: Props, key?: Key): ReactElement {
  if (typeof type === 'function' && !type.prototype?.render) {
    return create(enclosing(type as View), props, key)
  }
  const children =
    typeof type === 'string' ? contentOf(type, props.children) : enclose(props.children)
  // It holds a name, an amount or a code, which must reach the player as it is.
  if (type === 'bdi') return create(type, { translate: 'no', ...props, children }, key)
  return create(type, children === props.children ? props : { ...props, children }, key)
}

export { jsx as jsxs }

/** What the compiler calls for a `key` that follows a spread. */
export function createElement(type: ElementType, { key, ...props }: Props, ...all: ReactNode[]) {
  return jsx(type, all.length ? { ...props, children: all.length > 1 ? all : all[0] } : props, key)
}
