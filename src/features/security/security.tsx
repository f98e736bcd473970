import AtSign from 'virtual:icon/at-sign'
import HeartHandshake from 'virtual:icon/heart-handshake'
import IdCard from 'virtual:icon/id-card'
import KeyRound from 'virtual:icon/key-round'
import LockKeyhole from 'virtual:icon/lock-keyhole'
import MonitorSmartphone from 'virtual:icon/monitor-smartphone'
import ShieldCheck from 'virtual:icon/shield-check'
import ShieldAlert from 'virtual:icon/shield-exclamation-point'
import Smartphone from 'virtual:icon/smartphone'
import type { OperationId } from '#contract/gateway.ts'
import { supports } from '#core/feature-flags.ts'
import { formatDateTime, formatNumber } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { openSheet } from '#core/overlays.ts'
import { Await } from '#parts/await.tsx'
import { security } from '#parts/player/security.ts'
import { useResource } from '#parts/use-resource.ts'
import { Columns } from '#ui/columns.tsx'
import { ButtonRow, LinkRow, List } from '#ui/list.tsx'
import { Callout, SkeletonRows, State } from '#ui/state.tsx'
import { logOutElsewhere } from './other-sessions.ts'
import type { Setting } from './setting-sheet.tsx'

const load = async () => (await import('./setting-sheet.tsx')).SettingSheet

const callsOf: Record<Setting, OperationId[]> = {
  paymentPassword: ['setPaymentPassword'],
  mobile: ['sendMobileCode', 'setMobile'],
  email: ['setEmail'],
}

interface RowProps {
  setting: Setting
  icon: typeof AtSign
  value?: string | false
  /** A value that the platform holds, but that no code has proved. */
  unverified?: string
}

function SettingRow({ setting, icon, value, unverified }: RowProps) {
  if (!supports(...callsOf[setting])) return null
  const detail = unverified ? (
    <>
      <bdi>{unverified}</bdi> · {t('security.unverified')}
    </>
  ) : (
    value && <bdi>{value}</bdi>
  )
  return (
    <ButtonRow
      icon={icon}
      label={t(`security.${setting}`)}
      detail={detail || t('security.notSet')}
      end={t(unverified ? 'security.verify' : value ? 'security.change' : 'security.add')}
      onClick={() => openSheet('security', load, { setting })}
    />
  )
}

export function Security() {
  const advice = (
    <State
      framed
      icon={ShieldCheck}
      tone="success"
      title={t('security.heading')}
      text={t('security.text')}
    />
  )
  const related = (
    <List>
      <LinkRow icon={IdCard} label={t('identity.title')} href={href('identity')} />
      <LinkRow icon={HeartHandshake} label={t('safer.title')} href={href('saferPlay')} />
    </List>
  )
  return (
    <Columns lead={advice} after={related}>
      <Await state={useResource(security())} skeleton={<SkeletonRows rows={1} height={290} />}>
        {({
          hasPassword,
          passwordSetAt,
          hasPaymentPassword,
          mobile,
          unverifiedMobile,
          email,
          otherSessions,
        }) => (
          <>
            {!mobile && !email && (supports(...callsOf.mobile) || supports(...callsOf.email)) && (
              <Callout icon={ShieldAlert} tone="warning">
                {t('security.addContact')}
              </Callout>
            )}
            <List>
              {hasPassword && (
                <LinkRow
                  icon={LockKeyhole}
                  label={t('security.password')}
                  detail={
                    passwordSetAt
                      ? t('security.setOn', { time: formatDateTime(passwordSetAt) })
                      : undefined
                  }
                  href={href('changePassword')}
                />
              )}
              <SettingRow
                setting="paymentPassword"
                icon={KeyRound}
                value={hasPaymentPassword && '••••••'}
              />
              <SettingRow
                setting="mobile"
                icon={Smartphone}
                value={mobile}
                unverified={unverifiedMobile}
              />
              <SettingRow setting="email" icon={AtSign} value={email} />
              {supports('closeOtherSessions') && (
                <ButtonRow
                  icon={MonitorSmartphone}
                  label={t('security.otherDevices')}
                  detail={t('security.signedIn', { number: formatNumber(otherSessions) })}
                  end={otherSessions > 0 && t('shell.logOut')}
                  disabled={!otherSessions}
                  onClick={logOutElsewhere}
                />
              )}
            </List>
          </>
        )}
      </Await>
    </Columns>
  )
}
