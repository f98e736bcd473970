import type { Scheme, Theme } from '#contract/brand.ts'
import { layerOrder } from '#contract/styles.ts'
import { palette } from './palette.ts'
import { presets } from './presets.ts'
import { colourTokens } from './tokens.ts'

const sans = 'system-ui,-apple-system,"Segoe UI",Roboto,"Noto Sans",sans-serif'

/**
 * System faces, so text costs no download. Every face named has the whole Vietnamese alphabet:
 * Georgia and Arial Rounded do not, and would mix two faces in one word.
 */
const fontStacks: Record<NonNullable<Theme['font']>, string> = {
  sans,
  rounded: `ui-rounded,"SF Pro Rounded",Nunito,${sans}`,
  serif: 'ui-serif,"New York","Noto Serif",Cambria,"Times New Roman",serif',
  condensed: `sans-serif-condensed,"Roboto Condensed","Avenir Next Condensed",Bahnschrift,${sans}`,
}

export const systemFonts = ({ font, preset }: Theme) => ({
  body: fontStacks[font ?? presets[preset].body],
  display: fontStacks[font ?? presets[preset].display],
})

function declarations(theme: Theme, scheme: Scheme): string {
  const colours = palette(theme, scheme)
  const tokens = colourTokens.map((token) => `--color-${token}:${colours[token]}`)
  return [`color-scheme:${scheme}`, ...tokens].join(';')
}

/** A brand's custom properties. `data-theme` on the root picks a scheme; without it, the mode does. */
export function themeCss(theme: Theme): string {
  const style = presets[theme.preset]
  const fonts = systemFonts(theme)
  const shape = [
    `--radius:${theme.radius ?? style.radius}px`,
    `--font-body:${fonts.body}`,
    `--font-display:${fonts.display}`,
  ].join(';')
  const [base, other] =
    theme.mode === 'dark' ? (['dark', 'light'] as const) : (['light', 'dark'] as const)
  const otherColours = declarations(theme, other)
  const rules = [
    `:root{${shape};${declarations(theme, base)}}`,
    `:root[data-theme=${other}]{${otherColours}}`,
  ]
  if (theme.mode === 'system') {
    rules.push(`@media (prefers-color-scheme:dark){:root:not([data-theme]){${otherColours}}}`)
  }
  // This is a page's first style, and the first to name the layers sets their order.
  return `${layerOrder}@layer theme{${rules.join('')}}`
}
