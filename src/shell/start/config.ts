import type { Flag } from '#contract/flags.ts'
import { routes } from '#contract/routes.ts'
import { $switchedOff, isOn } from '#core/feature-flags.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { go, onPageChange } from '#core/navigation.ts'
import { brand, page } from '#core/page.ts'
import { siteConfig } from '#core/site-config.ts'
import { toast, toastDurations } from '#core/toasts.ts'

/** The page was built for a brand that has it, but the platform has since switched it off. */
function leaveIfSwitchedOff(): void {
  const { flag } = routes[page().route]
  if (!flag || isOn(flag)) return
  toast(t('errors.notAllowed'), { duration: toastDurations.short })
  go(href('home'), { replace: true })
}

export function startConfig(): void {
  siteConfig().$state.listen(({ data, busy }) => {
    if (!data || busy) return
    const { features, rules } = brand()
    const flags = (Object.keys(features) as Flag[]).filter(
      (flag) => !rules.requiredFeatures.includes(flag),
    )
    $switchedOff.set(flags.filter((flag) => data.switchedOff.includes(flag)))
    leaveIfSwitchedOff()
  })
  onPageChange(() => {
    leaveIfSwitchedOff()
    siteConfig().ensure()
  })
  siteConfig().ensure()
  siteConfig().watch()
}
