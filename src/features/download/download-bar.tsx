import X from 'virtual:icon/x'
import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { $downloadBarClosed, closeDownloadBar } from '#core/preferences.ts'
import { $installed } from '#parts/player/install.ts'
import { $breakStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Button, IconButton } from '#ui/button.tsx'
import { AppIcon } from './app-icon.tsx'
import * as styles from './download.module.css'

export function DownloadBar() {
  const reasonsNotTo = [
    useAtom($downloadBarClosed),
    useAtom($installed),
    useAtom($breakStatus) === 'break',
  ]
  if (!brand().downloads.bar || reasonsNotTo.includes(true)) return null
  return (
    <div data-for="marketing" className={styles.bar}>
      <AppIcon size={36} />
      <strong>{t('download.title', { name: brand().name })}</strong>
      <Button small data-overlay="download" aria-haspopup="dialog">
        {t('download.install')}
      </Button>
      <IconButton icon={X} size={18} label={t('download.closeBar')} onClick={closeDownloadBar} />
    </div>
  )
}
