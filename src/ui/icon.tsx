import { type ComponentProps, createElement, type ReactNode } from 'react'

export type IconView = (props: ComponentProps<'svg'> & { size?: number }) => ReactNode

/** Draws an icon from its shapes. Views import the result as `virtual:icon/<name>`. */
export function createIcon(name: string, node: [tag: string, attributes: object][]): IconView {
  const shapes = node.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))
  return ({ size = 24, className, ...rest }) => (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is hidden unless the caller names it
    <svg
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth={2}
      strokeLinecap="round"
      strokeLinejoin="round"
      className={`lucide-${name}${className ? ` ${className}` : ''}`}
      aria-hidden={rest['aria-label'] ? undefined : true}
      {...rest}
    >
      {shapes}
    </svg>
  )
}
