import UserPlus from 'virtual:icon/user-plus'
import Users from 'virtual:icon/users'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { contractKinds } from '#gateway/contracts.ts'
import { Hero } from '#parts/hero.tsx'
import { useResource } from '#parts/use-resource.ts'
import { LinkRow, List } from '#ui/list.tsx'
import { Section } from '#ui/section.tsx'
import { ContractLinks } from './contract-links.tsx'
import { Figures } from './figures.tsx'
import { waitingContracts } from './waiting-contracts.ts'

export function Agency() {
  const waiting = useResource(waitingContracts()).data
  return (
    <>
      <Hero art="crown" title={t('agency.team')} text={t('agency.teamText')} />
      <Figures />
      <List cards>
        <LinkRow icon={Users} label={t('agency.members')} href={href('team')} />
        <LinkRow icon={UserPlus} label={t('menu.referral')} href={href('referral')} />
      </List>
      {href('salaryContract') && (
        <Section title={t('agency.contracts')}>
          <ContractLinks kinds={contractKinds} waiting={waiting} />
        </Section>
      )}
    </>
  )
}
