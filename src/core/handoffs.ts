import type { RouteName } from '#contract/routes.ts'
import { brand } from './page.ts'

/** The platform's own address for a screen, exactly as the brand gave it: never with a token. */
export function handoffOf(route: RouteName | undefined): string | undefined {
  const handoffs: Partial<Record<string, string>> = brand().handoffs
  return route && handoffs[route]
}
