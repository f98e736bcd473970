import Gamepad2 from 'virtual:icon/gamepad-2'
import { errorMessage, refusedFor } from '#core/error-message.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { now } from '#core/now.ts'
import { needsRealAccount } from '#core/real-account.ts'
import { GatewayError, isAbsent } from '#gateway/error.ts'
import { Failed } from '#parts/await.tsx'
import { isUsedUp, tightest, usageText } from '#parts/player/limits.ts'
import { $breakStatus, saferStatus } from '#parts/player/safer-status.ts'
import { OnBreak, Stopped } from '#parts/player/stopped.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Button, ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'

const breakCodes = ['safer.excluded', 'safer.timeout'] as const
const playLimits = ['time', 'loss'] as const

/** Why there is no game: a break, a limit, some other refusal, or a failure. */
export function NotLaunched({ error, retry }: { error: unknown; retry(): void }) {
  const { data } = useAtom(saferStatus().$state)
  if (useAtom($breakStatus) === 'break') return <OnBreak />
  if (!(error instanceof GatewayError) || error.kind !== 'refused' || needsRealAccount(error))
    return <Failed error={error} retry={retry} />
  const isGone = error.code === 'game.not.found'
  if (isAbsent(error) && !isGone) return <Failed error={error} retry={retry} />

  const left = refusedFor(error)
  const until = left && now() + left
  const away = breakCodes.find((code) => code === error.code)
  if (away) return <Stopped title={t(`safer.error.${away}`)} until={until} />

  // A platform may have a code of its own for a limit, and the status then tells which.
  const usedUp = playLimits.flatMap((kind) => tightest(data, kind) ?? []).filter(isUsedUp)
  const kind =
    playLimits.find((each) => error.code === `safer.limit.${each}`) ??
    playLimits.find((each) => usedUp.some((limit) => limit.kind === each))
  if (kind) {
    const limit = usedUp.find((each) => each.kind === kind)
    return (
      <Stopped
        title={t(`safer.error.safer.limit.${kind}`)}
        detail={limit && usageText(limit)}
        until={until ?? limit?.until}
      />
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
