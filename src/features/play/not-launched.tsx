import Gamepad2 from 'virtual:icon/gamepad-2'
import { errorMessage } from '#core/error-message.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { needsRealAccount } from '#core/real-account.ts'
import { GatewayError, isAbsent } from '#gateway/error.ts'
import { Failed } from '#parts/await.tsx'
import { usageText } from '#parts/player/limits.ts'
import { $breakStatus, saferStatus } from '#parts/player/safer-status.ts'
import { OnBreak, Stopped } from '#parts/player/stopped.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'
import { stopReason } from './stop-reason.ts'

/** Why there is no game: a break, a limit, some other refusal, or a failure. */
export function NotLaunched({ error, retry }: { error: unknown; retry(): void }) {
  const { data } = useAtom(saferStatus().$state)
  if (useAtom($breakStatus) === 'break') return <OnBreak />
  if (!(error instanceof GatewayError) || error.kind !== 'refused' || needsRealAccount(error))
    return <Failed error={error} retry={retry} />
  const isGone = error.code === 'game.not.found'
  if (isAbsent(error) && !isGone) return <Failed error={error} retry={retry} />

  const stop = stopReason(error, data)
  if (stop) {
    const { code, limit, until } = stop
    return (
      <Stopped title={t(`safer.error.${code}`)} detail={limit && usageText(limit)} until={until} />
    )
  }
  return (
    <State icon={Gamepad2} tone="danger" title={t('play.refused')} text={errorMessage(error)}>
      <ButtonLink href={href('hall') ?? href('home')} data-replace>
        {t('lobby.allGames')}
      </ButtonLink>
      {!isGone && (
        <>
          <Button variant="secondary" data-overlay="support">
            {t('shell.support')}
          </Button>
          <Button variant="secondary" onClick={retry}>
            {t('common.retry')}
          </Button>
        </>
      )}
    </State>
  )
}
