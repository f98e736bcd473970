import type { Theme } from '#contract/brand.ts'

const sans = 'system-ui,-apple-system,"Segoe UI",Roboto,"Noto Sans",sans-serif'

/**
 * System faces only, so text costs no download. Every face named has the whole Vietnamese alphabet:
 * Georgia and Arial Rounded do not, and would mix two faces in one word.
 */
export const fontStacks: Record<NonNullable<Theme['font']>, string> = {
  sans,
  rounded: `ui-rounded,"SF Pro Rounded",Nunito,${sans}`,
  serif: 'ui-serif,"New York","Noto Serif",Cambria,"Times New Roman",serif',
  condensed: `sans-serif-condensed,"Roboto Condensed","Avenir Next Condensed",Bahnschrift,${sans}`,
}
