import { siteConfig } from '#core/site-config.ts'
import { useResource } from '#parts/use-resource.ts'

/** The ways to reset a password that the gateway has on. */
export function useResetMethods() {
  const on = useResource(siteConfig()).data?.passwordReset
  return (['sms', 'email'] as const).filter((method) => on?.[method] ?? true)
}
