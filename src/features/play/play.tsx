import { Gamepad2, X } from 'lucide-react'
import { useEffect, useMemo, useRef } from 'react'
import type { Launch } from '#contract/lobby.ts'
import { balance } from '#core/account.ts'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { $play, launchOf, startGame, stopGame } from '#core/play.ts'
import { $session } from '#core/session.ts'
import { Failed } from '#parts/await.tsx'
import { Balance } from '#parts/balance.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink, IconLink, Spinner } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import styles from './play.module.css'

function Frame({ url, title }: { url: string; title: string }) {
  const frame = useRef<HTMLIFrameElement>(null)
  useEffect(() => {
    const onMessage = ({ source, data }: MessageEvent) => {
      const isOurs = source === frame.current?.contentWindow
      if (isOurs && data?.type === 'lobbykit:balance') balance().reload()
    }
    addEventListener('message', onMessage)
    return () => removeEventListener('message', onMessage)
  }, [])
  // Keyed by address, because changing a frame's `src` adds a history entry.
  return (
    <iframe
      key={url}
      ref={frame}
      src={url}
      title={title}
      allow="autoplay; fullscreen"
      data-testid="game-frame"
      className={styles.frame}
    />
  )
}

function Launching() {
  return (
    <div role="status" aria-busy className={styles.launching}>
      <Spinner size={36} />
      {t('play.loading')}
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
  if (play.status === 'failed') return <Failed error={play.error} retry={() => startGame(launch)} />
  return <Launching />
}

export function Play() {
  const query = useAtom($query)
  const session = useAtom($session)
  const launch = useMemo(() => launchOf(query), [query])
  const isReady = useHydrated() && session
  const title = query.name ?? t('play.title')
  return (
    <div className={styles.play}>
      <div className={styles.bar}>
        <IconLink icon={X} label={t('play.exit')} href={href('home')} data-back />
        <h1>{title}</h1>
        <Balance className={styles.balance} />
      </div>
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
