import { t } from '#core/i18n.ts'
import { Sheet } from '#ui/sheet.tsx'
import { Download } from './download.tsx'

export function DownloadSheet() {
  return (
    <Sheet title={t('menu.download')}>
      <Download />
    </Sheet>
  )
}
