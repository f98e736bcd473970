import { useEffect, useRef } from 'react'
import { hearGame, watchTable } from '#parts/games/table.ts'
import * as styles from './play.module.css'

export function Frame({ url, title }: { url: string; title: string }) {
  const frame = useRef<HTMLIFrameElement>(null)
  useEffect(watchTable, [])
  useEffect(() => {
    const onMessage = ({ source, data }: MessageEvent) => {
      if (source === frame.current?.contentWindow) hearGame(data?.type)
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
