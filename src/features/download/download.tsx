import CircleCheck from 'virtual:icon/circle-check'
import { useState } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { brand } from '#core/page.ts'
import { Failed } from '#parts/await.tsx'
import { appLinks, resources } from '#parts/player/contacts.ts'
import { $installed, $installPrompt, install } from '#parts/player/install.ts'
import { QrCode } from '#parts/qr-code.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { Card } from '#ui/list.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import { AppIcon } from './app-icon.tsx'
import { deviceOf } from './device.ts'
import * as styles from './download.module.css'
import { AndroidPath, type AppLinks, IosPath } from './paths.tsx'

const systems = [
  { value: 'android' as const, label: 'Android' },
  { value: 'ios' as const, label: 'iPhone' },
]

function Paths({ links }: { links: AppLinks }) {
  const device = deviceOf(navigator)
  const [system, setSystem] = useState<'android' | 'ios'>(
    device.system === 'ios' ? 'ios' : 'android',
  )
  return (
    <>
      {device.system === 'desktop' && (
        <>
          <Card className={styles.scan}>
            <QrCode text={location.origin + href('download')} label={t('download.scan')} />
          </Card>
          <Tabs<typeof system>
            label={t('menu.download')}
            options={systems}
            value={system}
            onChange={setSystem}
          />
        </>
      )}
      {system === 'ios' ? <IosPath links={links} device={device} /> : <AndroidPath links={links} />}
    </>
  )
}

/** The page and the popup alike. */
export function Download() {
  const { data, error, reload } = useResource(resources())
  const links = appLinks(data)
  const canPrompt = !!useAtom($installPrompt)
  const hydrated = useHydrated()
  if (useAtom($installed)) {
    return (
      <State icon={CircleCheck} tone="success" title={t('download.installed')}>
        <ButtonLink href={href('home')}>{t('shell.home')}</ButtonLink>
      </State>
    )
  }
  return (
    <>
      <div className={styles.lead}>
        <AppIcon size={72} src={links.icon} />
        <p>
          <strong>{t('download.title', { name: brand().name })}</strong>
          {t('download.text')}
        </p>
      </div>
      {canPrompt && <Button onClick={install}>{t('download.install')}</Button>}
      {hydrated ? <Paths links={links} /> : <SkeletonRows rows={2} height={180} />}
      {!data && !!error && <Failed error={error} retry={reload} />}
    </>
  )
}
