import Check from 'virtual:icon/check'
import Download from 'virtual:icon/download'
import EllipsisVertical from 'virtual:icon/ellipsis-vertical'
import Info from 'virtual:icon/info'
import Share from 'virtual:icon/share'
import SquarePlus from 'virtual:icon/square-plus'
import type { MouseEvent } from 'react'
import { t } from '#core/i18n.ts'
import { confirm } from '#core/overlays.ts'
import type { appLinks } from '#parts/player/contacts.ts'
import { ButtonLink } from '#ui/button.tsx'
import type { IconView } from '#ui/icon.tsx'
import { Card } from '#ui/list.tsx'
import { Callout } from '#ui/state.tsx'
import type { Device } from './device.ts'
import * as styles from './download.module.css'

export type AppLinks = ReturnType<typeof appLinks>

function HomeScreenSteps({ icon: Icon, first }: { icon: IconView; first: string }) {
  return (
    <Card>
      <strong>{t('download.homeScreen')}</strong>
      <ol className={styles.steps}>
        <li>
          <Icon size={36} />
          {first}
        </li>
        <li>
          <SquarePlus size={36} />
          {t('download.stepAdd')}
        </li>
        <li>
          <Check size={36} />
          {t('download.stepOpen')}
        </li>
      </ol>
    </Card>
  )
}

function AppLink(props: { url?: string; label: string; onClick?(event: MouseEvent): void }) {
  const { url, label, onClick } = props
  if (!url) return null
  return (
    // With a target, the page router leaves the link to the browser.
    <ButtonLink wide variant="secondary" href={url} target="_top" onClick={onClick}>
      <Download size={18} />
      {label}
    </ButtonLink>
  )
}

export function AndroidPath({ links }: { links: AppLinks }) {
  return (
    <>
      <HomeScreenSteps icon={EllipsisVertical} first={t('download.stepMenu')} />
      <AppLink url={links.android} label={t('download.app', { system: 'Android' })} />
    </>
  )
}

export function IosPath({ links, device }: { links: AppLinks; device: Device }) {
  function needSafari(event: MouseEvent): void {
    if (device.safari) return
    event.preventDefault()
    const [title, text] = [t('download.notice'), t('download.useSafari')]
    confirm({ title, text, action: t('common.close'), notice: true })
  }
  return (
    <>
      <HomeScreenSteps icon={Share} first={t('download.stepShare')} />
      <AppLink url={links.ios} label={t('download.app', { system: 'iOS' })} />
      <AppLink url={links.iosProfile} label={t('download.profile')} onClick={needSafari} />
      {links.iosProfile && (
        <Callout icon={Info} tone={device.legacy ? 'warning' : 'neutral'}>
          {t(device.legacy ? 'download.legacy' : 'download.profileSteps')}
        </Callout>
      )}
    </>
  )
}
