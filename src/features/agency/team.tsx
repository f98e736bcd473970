import Users from 'virtual:icon/users'
import { $query } from '#core/address.ts'
import { formatDate, formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import type { TeamMember } from '#gateway/team.ts'
import { Await } from '#parts/await.tsx'
import { LoadMore, pagesIn } from '#parts/load-more.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { WindowedList } from '#parts/windowed-list.tsx'
import { ButtonLink } from '#ui/button.tsx'
import { List } from '#ui/list.tsx'
import { Section } from '#ui/section.tsx'
import { State } from '#ui/state.tsx'
import * as styles from './agency.module.css'
import { Figures } from './figures.tsx'
import { daysIn, downline } from './team-store.ts'

function Teammate({ id, depth, joined, turnover, deposits }: TeamMember) {
  return (
    <li className={styles.teammate}>
      <strong>{id}</strong>
      <span>
        {t('agency.turnover')} <bdi>{formatMoney(turnover)}</bdi>
      </span>
      <span>{t('agency.joined', { level: depth, date: formatDate(joined) })}</span>
      <span>
        {t('agency.deposits')} <bdi>{formatMoney(deposits)}</bdi>
      </span>
    </li>
  )
}

export function Team() {
  const query = useAtom($query)
  const pages = pagesIn(query)
  const state = useResource(downline(daysIn(query)), { pages })
  return (
    <>
      <Figures />
      <Section title={t('agency.members')}>
        <Await state={state}>
          {({ items }) =>
            items.length ? (
              <WindowedList as={List} items={items} onNear={state.onNear}>
                {(member) => <Teammate key={member.id} {...member} />}
              </WindowedList>
            ) : (
              <State icon={Users} title={t('agency.noTeam')}>
                <ButtonLink href={href('referral')}>{t('menu.referral')}</ButtonLink>
              </State>
            )
          }
        </Await>
      </Section>
      <LoadMore state={state} pages={pages} />
    </>
  )
}
