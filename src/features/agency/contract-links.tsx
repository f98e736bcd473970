import CalendarDays from 'virtual:icon/calendar-days'
import ChartPie from 'virtual:icon/chart-pie'
import Clock from 'virtual:icon/clock'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import type { ContractKind } from '#gateway/contracts.ts'
import { LinkRow, List } from '#ui/list.tsx'
import * as styles from './agency.module.css'
import { contractRoutes } from './waiting-contracts.ts'

const icons = { salary: CalendarDays, dividend: ChartPie, hourly: Clock }

interface Props {
  kinds: readonly ContractKind[]
  waiting?: ContractKind[]
}

export function ContractLinks({ kinds, waiting }: Props) {
  return (
    <List cards className={styles.contracts}>
      {kinds.map((kind) => (
        <LinkRow
          key={kind}
          icon={icons[kind]}
          label={t(`agency.contract.${kind}`)}
          end={waiting?.includes(kind) && t('agency.status.offered')}
          href={href(contractRoutes[kind])}
        />
      ))}
    </List>
  )
}
