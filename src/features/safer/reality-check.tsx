import { clockText, formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { closeOverlay } from '#core/overlays.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { $meter } from './meter.ts'
import * as styles from './safer.module.css'

export function RealityCheck() {
  const { seconds = 0, net } = useAtom($meter) ?? {}
  return (
    <Sheet title={t('safer.realityCheck')} position="center">
      <dl className={styles.figures}>
        <div>
          <dt>{t('safer.timePlayed')}</dt>
          <dd>{clockText(seconds)}</dd>
        </div>
        {net !== undefined && (
          <div>
            <dt>{t('safer.net')}</dt>
            <dd>{formatMoney(net, true)}</dd>
          </div>
        )}
      </dl>
      <ButtonLink href={href('home')} data-replace>
        {t('safer.stop')}
      </ButtonLink>
      <Button variant="secondary" onClick={() => closeOverlay('realityCheck')}>
        {t('safer.carryOn')}
      </Button>
      <ButtonLink variant="quiet" href={href('saferPlay')} data-replace>
        {t('safer.title')}
      </ButtonLink>
    </Sheet>
  )
}
