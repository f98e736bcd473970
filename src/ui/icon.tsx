import type { IconNode, LucideProps } from 'lucide-react'
import { createElement } from 'react'

/**
 * Draws one of Lucide's icons. The build puts this in place of the package's own renderer, whose
 * options the site does not use, and which costs two components and a context for each icon.
 */
export function createIcon({ name, node }: { name: string; node: IconNode }) {
  const shapes = node.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }))
  return ({ size = 24, className, ...rest }: LucideProps) => (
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
