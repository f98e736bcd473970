import ReceiptText from 'virtual:icon/receipt-text'
import { $query } from '#core/address.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { brand } from '#core/page.ts'
import type { PagedResource } from '#core/paged-resource.ts'
import type { RecordPage } from '#gateway/records.ts'
import { Await } from '#parts/await.tsx'
import { LoadMore, pagesIn } from '#parts/load-more.tsx'
import { HideBalance } from '#parts/money/hide-balance.tsx'
import { useFunds } from '#parts/money/use-funds.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { WindowedList } from '#parts/windowed-list.tsx'
import { Button } from '#ui/button.tsx'
import type { IconView } from '#ui/icon.tsx'
import { List } from '#ui/list.tsx'
import { State } from '#ui/state.tsx'
import * as styles from './records.module.css'

interface Line {
  icon: IconView
  title: string
  status?: string
  when?: string
  detail?: string
  /** Minor units, signed. */
  change: number
  /** It was undone, or it undoes another, so it is neither a gain nor a loss. */
  isVoid?: boolean
  /** It stayed in the player's own wallets, so it is no gain. */
  isMove?: boolean
}

interface Props<Item> {
  records: PagedResource<RecordPage<Item>>
  /** Whether the totals are of money moved or of play. */
  of: 'money' | 'play'
  line(item: Item): Line
  /** Totals that may count either of these as income are not shown, except for the net one. */
  isRefund?(item: Item): boolean
  isTransfer?(item: Item): boolean
}

const widest = { period: 'quarter', from: undefined, to: undefined, type: undefined }

/** The city of `America/Sao_Paulo`. The sign in `Etc/GMT+3` is the opposite of what people write. */
function zoneName(zone: string): string {
  const place = zone.replace(/.*\//, '').replaceAll('_', ' ')
  return place.replace(/(?<=GMT)[+-]/, (sign) => (sign === '+' ? '-' : '+'))
}

type Format = typeof formatMoney

function Summary<Item>(props: Props<Item> & { page: RecordPage<Item>; format: Format }) {
  const { of, isRefund, isTransfer, page, format } = props
  const { items, totals, undone, transfers } = page
  const total = (side: 'in' | 'out') => totals[side] - (undone?.[side] ?? 0)
  const misleads = items.some(
    (item) => (!undone && isRefund?.(item)) || (!transfers && isTransfer?.(item)),
  )
  const parts = (['out', 'in'] as const).map((side) => ({
    label: t(`records.total.${of}.${side}`),
    figure: format(total(side) - (transfers?.[side] ?? 0)),
  }))
  if (transfers?.in || transfers?.out) {
    const figure = format(transfers.in - transfers.out, true)
    parts.push({ label: t('records.types.transfer'), figure })
  }
  return (
    <dl className={styles.totals}>
      <div>
        <dt>{t(`records.total.${of}.net`)}</dt>
        <dd>
          <bdi>{format(total('in') - total('out'), true)}</bdi>
          {of === 'money' && <HideBalance />}
        </dd>
      </div>
      {!misleads &&
        parts.map(({ label, figure }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <bdi>{figure}</bdi>
            </dd>
          </div>
        ))}
    </dl>
  )
}

function Row({
  icon: Icon,
  title,
  status,
  when,
  detail,
  change,
  isVoid,
  isMove,
  format,
}: Line & { format: Format }) {
  return (
    <li className={styles.row} data-void={isVoid || undefined}>
      <Icon size={20} />
      <strong>
        {title} {status && <span className={styles.status}>{status}</span>}
      </strong>
      <bdi data-gain={(change > 0 && !isVoid && !isMove) || undefined}>{format(change, true)}</bdi>
      <small>
        {when && <span>{when}</span>}
        <span>{detail}</span>
      </small>
    </li>
  )
}

export function RecordList<Item extends { id: string }>(props: Props<Item>) {
  const { records, of, line } = props
  const query = useAtom($query)
  const funds = useFunds()
  // What has been won or lost is for a player to see, and says nothing of what is left.
  const format = of === 'money' ? funds : formatMoney
  const pages = pagesIn(query)
  const state = useResource(records, { pages })
  return (
    <Await state={state}>
      {(page) =>
        page.items.length ? (
          <>
            <Summary {...props} page={page} format={format} />
            <WindowedList as={List} items={page.items} onNear={state.onNear}>
              {(item) => <Row key={item.id} {...line(item)} format={format} />}
            </WindowedList>
            <LoadMore state={state} pages={pages} />
            <p className={styles.zone}>{t('records.zone', { zone: zoneName(brand().timeZone) })}</p>
          </>
        ) : (
          <State icon={ReceiptText} title={t('records.empty')}>
            {(query.period !== widest.period || query.type) && (
              <Button variant="secondary" onClick={() => setQuery(widest)}>
                {t('records.widen')}
              </Button>
            )}
          </State>
        )
      }
    </Await>
  )
}
