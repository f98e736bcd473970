import type { Scheme, Theme } from '#contract/brand.ts'
import { fontStacks } from './fonts.ts'
import { palette } from './palette.ts'
import { presets } from './presets.ts'
import { colourTokens } from './tokens.ts'

function declarations(theme: Theme, scheme: Scheme): string {
  const colours = palette(theme, scheme)
  const tokens = colourTokens.map((token) => `--color-${token}:${colours[token]}`)
  return [`color-scheme:${scheme}`, ...tokens].join(';')
}

/** A brand's custom properties. `data-theme` on the root picks a scheme; without it, the mode does. */
export function themeCss(theme: Theme): string {
  const style = presets[theme.preset]
  const shape = [
    `--radius:${theme.radius ?? style.radius}px`,
    `--font-body:${fontStacks[theme.font ?? style.body]}`,
    `--font-display:${fontStacks[theme.font ?? style.display]}`,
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
  return rules.join('')
}
