// What a browser or an editor shows, and sharp's SVG renderer leaves out with no error.
import type { Tag } from './svg-tags.ts'

export const needsPng = (what: string) =>
  `has ${what}, which cannot be drawn, so it has to be exported as a PNG`

const needsOutlines = (what: string) =>
  `has ${what}, which cannot be drawn, so it has to be exported with its text as outlines`

export const linksTo = (what: string) =>
  `links to another ${what}, which has to be embedded in it instead`

const elements: [RegExp, string][] = [
  [/^foreignObject$/, needsPng('a foreignObject (HTML, such as Figma’s angular gradient or blur)')],
  [/^textPath$/, needsOutlines('text on a path')],
  [/^(mesh|meshgradient)$/i, needsPng('a mesh gradient')],
  [/^(hatch|solidcolor)$/i, needsPng('a hatch or solidColor fill')],
  [/^(animate|animateColor|animateMotion|animateTransform|set)$/, needsPng('an animation')],
  [/^include$/, linksTo('file')],
]

/** Each match is quoted in the refusal. */
const unreadCss = [
  /\b(color-mix|light-dark|calc|color|(ok)?l(ab|ch)|(translate|scale|rotate|matrix)3d|translateZ|rotate[XYZ])\(/,
  /\bclip-path\s*:\s*(?!url)[\w-]+\(/,
  /\b(mask-image|offset-path|plus-lighter|plus-darker|fill-box|stroke-box)\b/,
  /\btransform-origin(?=\s*:(?!(\s*(0|0px|0%|left|top))+\s*([;}]|$)))/,
  /(?<=^|[\s;{])(d|rotate|scale|translate)(?=\s*:(?!\s*none))/,
  // A rule for a dark scheme, for print or for less motion is rightly left out.
  /@(layer|supports|container|scope|media(?![^{]*(dark|print|reduce)))|:(is|where|has)\(/,
]

function cssOf({ name, attributes, text }: Tag): string {
  const { style = '', ...rest } = attributes
  const presented = Object.entries(rest)
    .filter(([key]) =>
      /^(fill|stroke|clip-path|mask|filter|vector-effect|transform.*|.*color|[xy]|width|height)$/.test(
        key,
      ),
    )
    .map(([key, value]) => `${key}:${value};`)
  return `${presented.join('')}${name === 'style' ? text : style}`.replace(/\/\*.*?\*\//gs, '')
}

function withAncestors(tag: Tag): Tag[] {
  const line: Tag[] = []
  for (let each: Tag | undefined = tag; each; each = each.parent) line.push(each)
  return line
}

/** Logo makers mark every shape's stroke as non-scaling, though most have none. */
function mayBeStroked(tag: Tag): boolean {
  const strokes = withAncestors(tag).map(
    (each) => /.*\bstroke\s*:\s*([^;}\s]+)/s.exec(cssOf(each))?.[1],
  )
  const stroke = strokes.find(Boolean)
  return stroke ? stroke !== 'none' : tag.name === 'style' || 'class' in tag.attributes
}

/** Metadata, and the editing data that Illustrator puts in a switch ahead of the drawing. */
const isNeverShown = ({ name, parent, attributes: { requiredExtensions: needed } }: Tag) =>
  name === 'metadata' || (parent?.name === 'switch' && needed && !needed.includes('www.w3.org'))

export const isShown = (tag: Tag) => !withAncestors(tag).some(isNeverShown)

export const linksToPicture = ({ name, attributes: { href = '' } }: Tag) =>
  /^(image|feImage|use|pattern|filter|\w+Gradient)$/.test(name) && !/^(#|data:|$)/i.test(href)

/** The first of these elements that would not be drawn as it was meant, and why. */
export function findUnsupported(tags: Tag[]): { tag: Tag; cause: string } | undefined {
  const allCss = tags.map(cssOf).join(';')
  const hasText = tags.some(({ name }) => name === 'text')
  const hasDashes =
    /dasharray/.test(allCss) || tags.some((tag) => tag.attributes['stroke-dasharray'])

  function causeIn(tag: Tag): string | undefined {
    const { name, attributes, text } = tag
    const element = elements.find(([names]) => names.test(name))
    if (element) return element[1]
    // Inkscape leaves empty ones behind.
    if (/^(flow|textArea$)/.test(name) && text.trim()) return needsOutlines('flowed text')
    const lists = ['x', 'y', 'dx', 'dy'].some((key) => /[\s,]/.test(attributes[key] ?? ''))
    if (/^(text|tspan)$/.test(name) && (lists || Number.parseFloat(attributes.rotate ?? ''))) {
      return needsOutlines('letters placed one by one')
    }
    if (attributes.pathLength && hasDashes) return needsPng('dashes measured by pathLength')
    if (linksToPicture(tag)) return linksTo('picture')

    const css = cssOf(tag)
    if (/@font-face/.test(css) || name === 'font') {
      if (hasText) return needsOutlines('a font of its own')
    } else if (/@import|url\(\s*(?!["']?(#|data:))\S/.test(css)) return linksTo('file')
    if (/non-scaling-stroke/.test(css) && mayBeStroked(tag)) return needsPng('a non-scaling stroke')
    if (/@(-\w+-)?keyframes/.test(css)) return needsPng('an animation')
    // The renderer takes a variable's fallback, which is right only where nothing sets it.
    for (const [, variable = '', hasFallback] of css.matchAll(/var\(\s*(--[\w-]+)\s*(,)?/g)) {
      if (!hasFallback || new RegExp(`${variable}\\s*:`).test(allCss)) {
        return needsPng(`a CSS variable (${variable})`)
      }
    }
    const unread = unreadCss.map((pattern) => pattern.exec(css)?.[0]).find(Boolean)
    if (unread) return needsPng(`the CSS "${unread}"`)
    if (/\{[^{}]*\{/.test(css.replace(/@media[^{]*\{/g, ''))) return needsPng('nested CSS')
    // Only the outermost element has a box to paint.
    if (
      /(?<![\w-])background(-image)?\s*:[^;}]*(gradient|url)|(svg|:root)\s*\{[^}]*(?<![\w-])background/.test(
        css,
      )
    ) {
      return needsPng('a CSS background')
    }
    return undefined
  }

  for (const tag of tags) {
    const cause = causeIn(tag)
    if (cause) return { tag, cause }
  }
  return undefined
}
