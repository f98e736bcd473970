import ExternalLink from 'virtual:icon/external-link'
import Gamepad2 from 'virtual:icon/gamepad-2'
import ShieldCheck from 'virtual:icon/shield-check'
import X from 'virtual:icon/x'
import { useEffect, useMemo } from 'react'
import type { Launch } from '#contract/lobby.ts'
import { $query } from '#core/address.ts'
import { formatMoney } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { $balanceHidden } from '#core/preferences.ts'
import { $session, roleOf } from '#core/session.ts'
import { $tableBalance } from '#parts/games/table.ts'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink, IconButton, IconLink, Spinner } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import { launchOf } from './address.ts'
import { Frame } from './frame.tsx'
import { FullScreen } from './full-screen.tsx'
import { HeldElsewhere } from './held-elsewhere.tsx'
import { $play, startGame, stopGame } from './launch.ts'
import { NotLaunched } from './not-launched.tsx'
import * as styles from './play.module.css'

function Launching() {
  return (
    <div role="status" aria-busy className={styles.launching}>
      <span className={styles.art} />
      <p>
        <Spinner />
        {t('play.loading')}
      </p>
      <ButtonLink variant="secondary" href={href('home')} data-back>
        {t('common.cancel')}
      </ButtonLink>
    </div>
  )
}

function Game({ launch, title }: { launch: Launch; title: string }) {
  const play = useAtom($play)
  useEffect(() => {
    startGame(launch)
    return stopGame
  }, [launch])
  if (play.status === 'playing') return <Frame url={play.url} title={title} />
  if (play.status === 'leaving') return null
  if (play.status === 'launching') return <Launching />
  return <NotLaunched error={play.error} retry={() => startGame(launch, play.mode)} />
}

export function Play() {
  const query = useAtom($query)
  const session = useAtom($session)
  const isPlaying = useAtom($play).status === 'playing'
  const balance = useAtom($tableBalance)
  const isHidden = useAtom($balanceHidden)
  const launch = useMemo(() => launchOf(query), [query])
  const isReady = useHydrated() && session
  const title = query.name ?? t('play.title')
  return (
    <div className={styles.play}>
      <div className={styles.bar}>
        <IconLink icon={X} label={t('play.exit')} href={href('home')} data-back />
        <div className={styles.title}>
          <h1>{title}</h1>
          {balance !== undefined && !isHidden && (
            <bdi data-testid="balance">{formatMoney(balance)}</bdi>
          )}
        </div>
        {isPlaying && launch && (
          <IconButton
            icon={ExternalLink}
            size={20}
            label={t('play.direct')}
            onClick={() => startGame(launch, 'tab')}
          />
        )}
        {isReady && <FullScreen />}
        <IconLink
          icon={ShieldCheck}
          size={20}
          label={t('shell.playSafely')}
          href={href('saferPlay')}
          data-replace
        />
      </div>
      {isPlaying && launch && !launch.isSocial && roleOf(session) !== 'trial' && (
        <HeldElsewhere key={launch.id} provider={launch.provider} />
      )}
      {!isReady && <Launching />}
      {isReady && launch && <Game launch={launch} title={title} />}
      {isReady && !launch && (
        <State icon={Gamepad2} title={t('play.noGame')}>
          <ButtonLink href={href('hall')}>{t('lobby.allGames')}</ButtonLink>
        </State>
      )}
    </div>
  )
}
