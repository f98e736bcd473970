import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { saferStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink } from '#ui/button.tsx'
import styles from './break-notice.module.css'

/** In everyone's home page, and shown by styles, so that it is there at the first paint. */
export function BreakNotice() {
  const away = useAtom(saferStatus().$state).data?.break
  return (
    <div role="status" data-testid="break-notice" className={styles.notice}>
      <p>
        <strong>
          {t(away ? (away.isTimeout ? 'safer.timeout' : 'safer.exclusion') : 'safer.title')}
        </strong>
        {away?.until && t('safer.until', { time: formatDateTime(away.until) })}
      </p>
      <p>{t('safer.onBreak')}</p>
      <ButtonLink small href={href('withdraw')}>
        {t('safer.withdraw')}
      </ButtonLink>
      <ButtonLink small variant="secondary" href={href('saferPlay')}>
        {t('shell.getHelp')}
      </ButtonLink>
    </div>
  )
}
