import { formatDateTime, formatMoney, formatNumber } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import type { MallItem } from '#gateway/club.ts'
import { Await } from '#parts/await.tsx'
import { Hero } from '#parts/hero.tsx'
import { OutcomeNotice } from '#parts/money/outcome-notice.tsx'
import { Picture } from '#parts/picture.tsx'
import { NothingOffered, Offered } from '#parts/player/offered.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button } from '#ui/button.tsx'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import * as styles from './club.module.css'
import { $taking, mall, redeem } from './rewards-store.ts'

const pointsText = (points: number) => t('club.points', { points: formatNumber(points) })

function Item({ item, affordable }: { item: MallItem; affordable: boolean }) {
  const taking = useAtom($taking)
  return (
    <li className={styles.item}>
      <Picture src={item.image} width={88} height={88} />
      <strong>{item.name}</strong>
      {item.amount !== undefined && <bdi className={styles.amount}>{formatMoney(item.amount)}</bdi>}
      <Button
        small
        wide
        variant={affordable ? 'primary' : 'secondary'}
        disabled={!affordable}
        busy={taking === item.id}
        onClick={() => redeem(item)}
      >
        <span className="visually-hidden">{`${t('club.redeem')}: ${item.name}, `}</span>
        {pointsText(item.points)}
      </Button>
    </li>
  )
}

function Orders({ orders }: { orders: MallItem[] }) {
  return (
    <Section title={t('club.orders')}>
      <ul className={styles.rows}>
        {orders.map(({ id, name, image, points, orderedAt }) => (
          <li key={id} className={styles.row}>
            <Picture src={image} width={40} height={40} />
            <div className={styles.words}>
              <strong>{name}</strong>
              {orderedAt && <small>{formatDateTime(orderedAt)}</small>}
            </div>
            <small>{pointsText(points)}</small>
          </li>
        ))}
      </ul>
    </Section>
  )
}

function Shop() {
  const state = useResource(mall())
  const total = state.data ? formatNumber(state.data.points) : '…'
  return (
    <>
      <Hero art="coins" title={total} text={t('club.yourPoints')} />
      <OutcomeNotice />
      <Await
        state={state}
        skeleton={<SkeletonRows rows={3} height={200} className={styles.cards} />}
      >
        {({ points, items, orders }) => (
          <>
            {items.length ? (
              <ul className={styles.items}>
                {items.map((item) => (
                  <Item key={item.id} item={item} affordable={item.points <= points} />
                ))}
              </ul>
            ) : (
              <NothingOffered />
            )}
            {orders.length > 0 && <Orders orders={orders} />}
          </>
        )}
      </Await>
    </>
  )
}

export function Mall() {
  return (
    <Offered>
      <Shop />
    </Offered>
  )
}
