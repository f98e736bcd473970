import CircleCheck from 'virtual:icon/circle-check'
import CircleX from 'virtual:icon/circle-x'
import FileText from 'virtual:icon/file-text'
import { useMemo } from 'react'
import { formatDate, formatMoney, formatNumber } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import type { Contract as Agreement, ContractKind } from '#gateway/contracts.ts'
import { Await } from '#parts/await.tsx'
import { Form, Submit, Tick } from '#parts/forms/form.tsx'
import { HeroPage } from '#parts/hero.tsx'
import { useResource } from '#parts/use-resource.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { Card } from '#ui/list.tsx'
import { Callout, SkeletonRows, State } from '#ui/state.tsx'
import * as styles from './agency.module.css'
import { acceptanceForm, contract, decline } from './contracts.ts'

function Tiers({ tiers }: Pick<Agreement, 'tiers'>) {
  return (
    <table className={styles.tiers}>
      <thead>
        <tr>
          <th>{t('agency.turnover')}</th>
          <th>{t('agency.activeMembers')}</th>
          <th>{t('agency.rate')}</th>
        </tr>
      </thead>
      <tbody>
        {tiers.map(({ turnover, activeMembers, rate }) => (
          <tr key={`${turnover}:${activeMembers}`}>
            <td>{formatMoney(turnover)}</td>
            <td>{formatNumber(activeMembers)}</td>
            <td>{formatNumber(rate * 100)}%</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function Answer({ kind, id }: { kind: ContractKind; id: string }) {
  const form = useMemo(() => acceptanceForm(kind, id), [kind, id])
  return (
    <Form form={form}>
      <Tick form={form} name="agreed">
        {t('agency.agree')}
      </Tick>
      <Submit form={form}>{t('agency.accept')}</Submit>
      <Button variant="secondary" onClick={() => decline(kind, id)}>
        {t('agency.decline')}
      </Button>
    </Form>
  )
}

function Offer({ kind, id, status, answered, terms, tiers }: Agreement & { kind: ContractKind }) {
  const isAccepted = status === 'accepted'
  return (
    <>
      <Card>
        <p className={styles.terms}>{terms}</p>
        <Tiers tiers={tiers} />
      </Card>
      {status === 'offered' && <Answer kind={kind} id={id} />}
      <div role="status">
        {status !== 'offered' && (
          <Callout
            icon={isAccepted ? CircleCheck : CircleX}
            tone={isAccepted ? 'success' : 'warning'}
          >
            {t(`agency.status.${status}`)} {answered && formatDate(answered)}
          </Callout>
        )}
      </div>
    </>
  )
}

export function Contract({ kind }: { kind: ContractKind }) {
  return (
    <HeroPage art={kind === 'dividend' ? 'chest' : 'coins'} title={t(`agency.contract.${kind}`)}>
      <Await state={useResource(contract(kind))} skeleton={<SkeletonRows rows={2} height={200} />}>
        {(found) =>
          found ? (
            <Offer kind={kind} {...found} />
          ) : (
            <State icon={FileText} title={t('agency.noContract')}>
              <ButtonLink href={href('agency')}>{t('menu.agency')}</ButtonLink>
            </State>
          )
        }
      </Await>
    </HeroPage>
  )
}
