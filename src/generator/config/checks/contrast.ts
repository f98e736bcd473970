import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { resolveTheme } from '#generator/config/resolve/defaults.ts'
import { keyName } from '#generator/config/wording.ts'
import { contrastFailures } from '#generator/theme/contrast.ts'
import { palette } from '#generator/theme/palette.ts'

export function* checkContrast({ config, error }: Draft): Iterable<Fault> {
  if (!config.theme?.primary) return
  const theme = resolveTheme(config)
  for (const scheme of ['dark', 'light'] as const) {
    const overrides = theme.tokens[scheme]
    if (Object.keys(overrides).length === 0) continue
    const colours = palette(theme, scheme)
    const failures = contrastFailures(colours).sort((a, b) => a.ratio - b.ratio)
    // One fault for each override, on its worst pair. Derived text fails on a derived colour only
    // when other overrides leave it no room, and those are blamed on pairs of their own.
    const blamed = Map.groupBy(failures, ({ text, background }) =>
      [text, background].find((token) => token in overrides),
    )
    if (blamed.size > 1) blamed.delete(undefined)
    for (const [token, [worst]] of blamed) {
      if (!worst) continue
      const { text, background, ratio, minimum } = worst
      const path = ['theme', 'tokens', scheme, ...(token ? [token] : [])]
      yield error(
        path,
        `${keyName(path)} leaves ${text} (${colours[text]}) on ${background} ` +
          `(${colours[background]}) with a contrast of ${Math.floor(ratio * 100) / 100}:1, ` +
          `under ${minimum}:1. Move the two further apart in lightness, or remove the override.`,
      )
    }
  }
}
