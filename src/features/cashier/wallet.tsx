import ArrowDownToLine from 'virtual:icon/arrow-down-to-line'
import ArrowLeftRight from 'virtual:icon/arrow-left-right'
import ArrowUpFromLine from 'virtual:icon/arrow-up-from-line'
import ChartNoAxesColumn from 'virtual:icon/chart-no-axes-column'
import Dices from 'virtual:icon/dices'
import IdCard from 'virtual:icon/id-card'
import ReceiptText from 'virtual:icon/receipt-text'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useFlag } from '#parts/use-flag.ts'
import { LinkRow, List } from '#ui/list.tsx'
import { BalanceCard } from './balance-card.tsx'
import * as styles from './cashier.module.css'
import { ProviderWallets } from './provider-wallets.tsx'

export function Wallet() {
  const hasTransactions = useFlag('TRANSREC3')
  const hasBets = useFlag('TRANSBETREPMEM3')
  const excluded = useAtom($breakStatus) === 'break'
  return (
    <div className={styles.stack}>
      <BalanceCard>
        {!excluded && href('deposit') && (
          <a data-for="marketing" href={href('deposit')}>
            <ArrowDownToLine size={22} />
            {t('shell.deposit')}
          </a>
        )}
        {href('withdraw') && (
          <a href={href('withdraw')}>
            <ArrowUpFromLine size={22} />
            {t('cashier.withdraw')}
          </a>
        )}
        {href('transfer') && (
          <a href={href('transfer')}>
            <ArrowLeftRight size={22} />
            {t('cashier.transfer')}
          </a>
        )}
      </BalanceCard>
      <List cards>
        {hasTransactions && (
          <LinkRow
            icon={ReceiptText}
            href={href('transactions')}
            label={t('records.transactions')}
          />
        )}
        {hasBets && <LinkRow icon={Dices} href={href('bets')} label={t('records.bets')} />}
        <LinkRow icon={ChartNoAxesColumn} href={href('profit')} label={t('records.profit')} />
        <LinkRow icon={IdCard} href={href('identity')} label={t('identity.title')} />
      </List>
      <ProviderWallets />
    </div>
  )
}
