import type { Theme } from '#contract/brand.ts'
import { contrast } from '#generator/theme/colour.ts'
import { palette } from '#generator/theme/palette.ts'

const samples = [
  ['Text', 'text', 'bg'],
  ['Quiet text', 'text-muted', 'raised'],
  ['Links', 'primary-text', 'surface'],
  ['Buttons', 'on-primary', 'primary'],
  ['Header', 'on-header', 'header'],
] as const

/** The main pairs of both palettes, each drawn in its own colours. WCAG asks for 4.5. */
export function Contrast({ theme }: { theme: Theme }) {
  return (['dark', 'light'] as const).map((scheme) => {
    const colours = palette(theme, scheme)
    return (
      <ul key={scheme} className="contrast" aria-label={`Contrast when ${scheme}`}>
        {samples.map(([label, text, background]) => (
          <li key={label} style={{ color: colours[text], background: colours[background] }}>
            {label}
            <b>
              {(Math.floor(contrast(colours[text], colours[background]) * 10) / 10).toFixed(1)}:1
            </b>
          </li>
        ))}
      </ul>
    )
  })
}
