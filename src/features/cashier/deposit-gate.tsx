import Ban from 'virtual:icon/ban'
import Gauge from 'virtual:icon/gauge'
import IdCard from 'virtual:icon/id-card'
import { type ReactNode, useEffect } from 'react'
import { supports } from '#core/feature-flags.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { brand } from '#core/page.ts'
import { Await } from '#parts/await.tsx'
import { identity, watchIdentity } from '#parts/player/identity.ts'
import { isUsedUp, tightest, usageText } from '#parts/player/limits.ts'
import { Offered } from '#parts/player/offered.tsx'
import { saferStatus } from '#parts/player/safer-status.ts'
import { OnBreak, Stopped } from '#parts/player/stopped.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { LinkRow, List } from '#ui/list.tsx'
import { State } from '#ui/state.tsx'
import { DepositForm } from './deposit-form.tsx'
import {
  $prompted,
  answerLimitsPrompt,
  depositOptions,
  needsLimitsPrompt,
} from './deposit-store.ts'

function IdentityFirst({ children }: { children: ReactNode }) {
  const state = useResource(identity())
  useEffect(watchIdentity, [])
  // The check is on the platform's own page, and only the platform knows how it stands.
  if (!supports('identity')) {
    return (
      <>
        <List>
          <LinkRow
            icon={IdCard}
            label={t('identity.title')}
            detail={t('identity.error.identity.required')}
            href={href('identity')}
          />
        </List>
        {children}
      </>
    )
  }
  return (
    <Await state={state}>
      {({ status }) =>
        status === 'approved' ? (
          children
        ) : (
          <State
            icon={IdCard}
            title={t(`identity.status.${status}`)}
            text={t('identity.error.identity.required')}
          >
            <ButtonLink href={href('identity')}>{t('identity.title')}</ButtonLink>
          </State>
        )
      }
    </Await>
  )
}

/** The form, or whatever has to come before it. */
export function DepositGate() {
  const state = useResource(depositOptions())
  const prompted = useAtom($prompted)
  const safer = useAtom(saferStatus().$state).data
  const limit = tightest(safer, 'deposit')
  const form = (
    <Await state={state}>
      {({ first, methods }) => {
        if (!methods.length) {
          return (
            <State icon={Ban} title={t('cashier.noMethods')}>
              <Button variant="secondary" data-overlay="support">
                {t('shell.support')}
              </Button>
            </State>
          )
        }
        if (limit && isUsedUp(limit)) {
          const title = t('safer.depositsClosed')
          return <Stopped title={title} detail={usageText(limit)} until={limit.until} />
        }
        if (limit || !needsLimitsPrompt(first, prompted))
          return <DepositForm methods={methods} limit={limit} />
        return (
          <State icon={Gauge} title={t('cashier.limitTitle')} text={t('cashier.limitText')}>
            <ButtonLink href={href('saferPlay')} onClick={answerLimitsPrompt}>
              {t('cashier.setLimit')}
            </ButtonLink>
            <Button variant="secondary" onClick={answerLimitsPrompt}>
              {t('cashier.notNow')}
            </Button>
          </State>
        )
      }}
    </Await>
  )
  return (
    <Offered instead={<OnBreak />}>
      {brand().rules.identityBeforeDeposit ? <IdentityFirst>{form}</IdentityFirst> : form}
    </Offered>
  )
}
