import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { $balanceHidden, STARS } from '#core/preferences.ts'
import { balance } from '#parts/player/account.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'

/** The wallet's balance, or stars. */
export function Balance({ className }: { className?: string }) {
  const { data, busy, error } = useResource(balance())
  const hidden = useAtom($balanceHidden)
  // After a failed reload the last figure may be from before a payment.
  if (hidden || busy || error || data === undefined) {
    const why = hidden ? 'shell.balanceHidden' : error ? 'common.failed' : 'common.loading'
    return (
      <span className={className} role="img" aria-label={t(why)} aria-busy={busy || undefined}>
        {STARS}
      </span>
    )
  }
  return (
    <bdi className={className} data-testid="balance">
      {formatMoney(data)}
    </bdi>
  )
}
