import { type CSSProperties, useEffect, useRef } from 'react'
import type { FrameReport, FrameState } from '#contract/studio.ts'

interface Props {
  origin: string
  title: string
  state: FrameState
  onReport?(report: FrameReport): void
  loading?: 'lazy'
  style?: CSSProperties
}

/** A site, by way of the page on its own origin that runs `frame.ts`. */
export function SiteFrame({ origin, title, state, onReport, ...rest }: Props) {
  const frame = useRef<HTMLIFrameElement>(null)
  const loaded = useRef('')
  function tell(): void {
    if (loaded.current === origin) frame.current?.contentWindow?.postMessage(state, origin)
  }
  useEffect(tell)
  useEffect(() => {
    function hear({ source, data }: MessageEvent<FrameReport>): void {
      if (source === frame.current?.contentWindow) onReport?.(data)
    }
    addEventListener('message', hear)
    return () => removeEventListener('message', hear)
  }, [onReport])
  return (
    <iframe
      key={origin}
      ref={frame}
      title={title}
      {...rest}
      src={`${origin}/_studio`}
      onLoad={() => {
        loaded.current = origin
        tell()
      }}
    />
  )
}
