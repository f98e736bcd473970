import { useEffect, useRef } from 'react'
import { hearGame, watchTable } from '#parts/games/table.ts'
import { exitGame, sitePage } from './launch.ts'
import * as styles from './play.module.css'

const EXIT = 'lobbykit:exit'

export function Frame({ url, title }: { url: string; title: string }) {
  const frame = useRef<HTMLIFrameElement>(null)
  useEffect(watchTable, [])
  useEffect(() => {
    const listening = new AbortController()
    const { signal } = listening
    function onMessage({ source, origin, data }: MessageEvent): void {
      const isGame = source === frame.current?.contentWindow
      if (isGame) hearGame(data?.type)
      // Or a page of the site, in the game's frame or in one within it. See shell/head/main.ts.
      if (data?.type === EXIT && (isGame || origin === location.origin)) {
        exitGame(sitePage(String(data.url)))
      }
    }
    function onWorkerMessage({ data }: MessageEvent): void {
      // The worker cannot tell the site's pages from a game that the host serves beside them.
      const to = data?.type === EXIT && sitePage(data.url)
      if (to) exitGame(to)
    }
    addEventListener('message', onMessage, { signal })
    navigator.serviceWorker?.addEventListener('message', onWorkerMessage, { signal })
    return () => listening.abort()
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
