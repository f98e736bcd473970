import ShieldCheck from 'virtual:icon/shield-check'
import { formatDateTime } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { page } from '#core/page.ts'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'
import { breakCode } from './break-guard.ts'
import { saferStatus } from './safer-status.ts'

interface Props {
  title: string
  detail?: string
  until?: number
}

/** What a limit or a break leaves of a screen. It has no retry, and no way to loosen anything. */
export function Stopped({ title, detail, until }: Props) {
  const end = until && t('errors.lastsUntil', { time: formatDateTime(until) })
  // Or Back would launch the game again.
  const link = { 'data-replace': page().route === 'play' || undefined }
  return (
    <State icon={ShieldCheck} title={title} text={[detail, end].filter(Boolean).join('\n')}>
      <ButtonLink {...link} small variant="secondary" href={href('home')}>
        {t('shell.home')}
      </ButtonLink>
      <ButtonLink {...link} small variant="secondary" href={href('withdraw')}>
        {t('safer.withdraw')}
      </ButtonLink>
      <ButtonLink {...link} small variant="secondary" href={href('saferPlay')}>
        {t('shell.getHelp')}
      </ButtonLink>
    </State>
  )
}

/** `title` says what this screen lacks during a break. */
export function OnBreak({ title }: { title?: string }) {
  const away = useAtom(saferStatus().$state).data?.break
  const reason = t(away ? `safer.error.${breakCode(away)}` : 'safer.onBreak')
  return <Stopped title={title ?? reason} detail={title && reason} until={away?.until} />
}
