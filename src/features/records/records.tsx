import ArrowDownToLine from 'virtual:icon/arrow-down-to-line'
import ArrowLeftRight from 'virtual:icon/arrow-left-right'
import ArrowUpFromLine from 'virtual:icon/arrow-up-from-line'
import CalendarDays from 'virtual:icon/calendar-days'
import Coins from 'virtual:icon/coins'
import Dices from 'virtual:icon/dices'
import Gift from 'virtual:icon/gift'
import Undo from 'virtual:icon/undo-2'
import { gameTypes } from '#contract/categories.ts'
import { $query } from '#core/address.ts'
import { formatDateTime, formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { go } from '#core/navigation.ts'
import { brand } from '#core/page.ts'
import { $balanceHidden } from '#core/preferences.ts'
import { type Transaction, transactionTypes } from '#gateway/records.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useFlag } from '#parts/use-flag.ts'
import { useNow } from '#parts/use-now.ts'
import { SkeletonRows } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import { PeriodFilter, TypeFilter } from './filters.tsx'
import { type Period, periodIn } from './period.ts'
import { RecordList } from './record-list.tsx'
import * as styles from './records.module.css'
import { bets, profit, transactions } from './records-store.ts'

export type RecordKind = 'transactions' | 'bets' | 'profit'

type ListProps = Period & { type?: string }

const icons = {
  deposit: ArrowDownToLine,
  withdrawal: ArrowUpFromLine,
  transfer: ArrowLeftRight,
  reward: Gift,
  other: Coins,
}

function playLine({ stake, payout }: { stake: number; payout: number }) {
  const detail = t('records.play', { stake: formatMoney(stake), payout: formatMoney(payout) })
  return { detail, change: payout - stake }
}

const isRefund = ({ type, amount }: Transaction) => type === 'withdrawal' && amount > 0
const isTransfer = ({ type }: Transaction) => type === 'transfer'
const isUndone = ({ status }: Transaction) => !!status && status !== 'pending' && status !== 'paid'

function titleOf(row: Transaction): string {
  const { type, title, provider, amount } = row
  if (isRefund(row)) return t('records.returned')
  if (type === 'transfer' && provider) {
    return t(amount < 0 ? 'records.transferTo' : 'records.transferFrom', { name: provider })
  }
  return title ?? t(`records.types.${type}`)
}

function Transactions({ from, to, type }: ListProps) {
  const hidden = useAtom($balanceHidden)
  return (
    <RecordList
      of="money"
      records={transactions({ from, to, type: transactionTypes.find((each) => each === type) })}
      isRefund={isRefund}
      isTransfer={isTransfer}
      line={(row) => ({
        icon: isRefund(row) ? Undo : icons[row.type],
        title: titleOf(row),
        status:
          row.status && row.status !== 'paid' && !isRefund(row)
            ? t(`cashier.status.${row.status}`)
            : undefined,
        when: formatDateTime(row.at),
        detail:
          hidden || row.balance === undefined
            ? undefined
            : `${t('cashier.balance')} ${formatMoney(row.balance)}`,
        change: row.amount,
        isVoid: isRefund(row) || isUndone(row),
        isMove: isTransfer(row),
      })}
    />
  )
}

function Bets({ from, to, type }: ListProps) {
  return (
    <RecordList
      of="play"
      records={bets({ from, to, gameType: gameTypes.find((each) => each === type) })}
      line={(bet) => ({
        icon: Dices,
        title: bet.game ?? t('records.types.other'),
        when: formatDateTime(bet.at),
        ...playLine(bet),
      })}
    />
  )
}

function Profit({ from, to }: ListProps) {
  return (
    <RecordList
      of="play"
      records={profit({ from, to })}
      line={(day) => ({ icon: CalendarDays, title: day.id.replaceAll('-', '/'), ...playLine(day) })}
    />
  )
}

const lists = { transactions: Transactions, bets: Bets, profit: Profit }

function typesOf(kind: RecordKind): { value: string; label: string }[] {
  if (kind === 'profit') return []
  if (kind === 'transactions') {
    return transactionTypes.map((value) => ({ value, label: t(`records.types.${value}`) }))
  }
  return brand()
    .categories.filter((category) => gameTypes.some((type) => type === category))
    .map((value) => ({ value, label: t(`categories.${value}`) }))
}

export function Records({ kind }: { kind: RecordKind }) {
  const query = useAtom($query)
  const now = useNow()
  const period = useHydrated() ? periodIn(query, now) : undefined
  const offered = {
    transactions: useFlag('TRANSREC3'),
    bets: useFlag('TRANSBETREPMEM3'),
    profit: !!href('profit'),
  }
  const kinds = (Object.keys(lists) as RecordKind[]).filter((each) => offered[each])
  const types = typesOf(kind)
  const type = types.find(({ value }) => value === query.type)?.value
  const Shown = lists[kind]
  return (
    <div className={styles.records}>
      {kinds.length > 1 && (
        <Tabs
          label={t('records.title')}
          options={kinds.map((value) => ({ value, label: t(`records.tab.${value}`) }))}
          value={kind}
          onChange={(next) =>
            go(href(next, { period: query.period, from: query.from, to: query.to }), {
              replace: true,
            })
          }
        />
      )}
      <PeriodFilter period={period} />
      {types.length > 0 && <TypeFilter options={types} value={type} />}
      {period ? <Shown {...period} type={type} /> : <SkeletonRows />}
    </div>
  )
}
