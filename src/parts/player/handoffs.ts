import type { SaferTool } from '#contract/market.ts'
import type { RouteName } from '#contract/routes.ts'
import { brand } from '#core/page.ts'

/** The platform's own address for a screen or a tool, exactly as the brand gave it: never with a token. */
export function handoffOf(key: RouteName | SaferTool | undefined): string | undefined {
  return key && brand().handoffs[key]
}

/** Whether the site runs a tool itself: the gateway answers its calls, and no page replaces it. */
export function runsTool(tool: SaferTool): boolean {
  const { tools, omitted } = brand()
  return tools.includes(tool) && !omitted.includes(tool) && !handoffOf(tool)
}

/** Whether the player can reach a tool, on the site or on the platform's own pages. */
export const hasTool = (tool: SaferTool): boolean =>
  runsTool(tool) || !!(handoffOf(tool) ?? handoffOf('saferPlay'))

/** Whether words may promise both. */
export const hasLimitsAndBreaks = (): boolean =>
  hasTool('limits') && (hasTool('timeout') || hasTool('exclusion'))
