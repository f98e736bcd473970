import type { Content } from '#contract/content.generated.ts'

/** Puts a brand's category icons in place of the stock ones, which name their category. */
export function artCss({ art }: Content): string {
  const rules = Object.entries(art?.categories ?? {}).map(([category, { icon }]) => {
    if (!icon) return ''
    const layer = `url(${icon.src}) center/contain no-repeat`
    const paint = icon.isOneColour
      ? `-webkit-mask:${layer};background:currentColor;forced-color-adjust:none`
      : `background:${layer};scale:var(--art-scale)`
    const stock = `svg[data-category=${category}]`
    return `${stock}{${paint}}${stock} *{display:none}`
  })
  return rules.join('')
}
