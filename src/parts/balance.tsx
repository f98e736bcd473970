import { balance } from '#core/account.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { useResource } from './use-resource.ts'

/** The wallet's balance, or stars while it is not known. */
export function Balance({ className }: { className?: string }) {
  const { data, busy } = useResource(balance())
  return data === undefined || busy ? (
    <span className={className} role="img" aria-label={t('common.loading')}>
      ******
    </span>
  ) : (
    <bdi className={className} data-testid="balance">
      {formatMoney(data)}
    </bdi>
  )
}
