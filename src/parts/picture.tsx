import {
  type ComponentProps,
  type ReactNode,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react'
import { siteConfig } from '#core/site-config.ts'
import { $reconnects } from '#core/wake.ts'
import { imageSources, sessionHost } from './images.ts'

interface Props extends Omit<ComponentProps<'img'>, 'src'> {
  src: string
  width: number
  height: number
  /** Shown when every host has failed. */
  fallback?: ReactNode
}

/** A gateway's image: sized, lazy, and tried on each image host in turn. */
export function Picture(props: Props) {
  return <Attempts key={props.src} {...props} />
}

function Attempts({ src, fallback = null, alt = '', ...rest }: Props) {
  const [failures, setFailures] = useState(0)
  const image = useRef<HTMLImageElement>(null)

  // One that failed before hydration fired its event with nobody listening.
  useEffect(() => {
    const { complete, naturalWidth, currentSrc } = image.current ?? {}
    if (complete && currentSrc && !naturalWidth) setFailures(1)
  }, [])

  // An image that came with the HTML stays on the first host, where it has already loaded.
  const first = useRef<number>(undefined)
  function sourceFrom(host: () => number, gatewayHosts?: string[]) {
    first.current ??= host()
    return imageSources(src, first.current, gatewayHosts)[failures]
  }
  // It watches its own address, so neither hydration nor the gateway's answer renders every picture.
  const { $state } = siteConfig()
  const source = useSyncExternalStore(
    $state.listen,
    () => sourceFrom(sessionHost, $state.get().data?.imageHosts),
    () => sourceFrom(() => 0),
  )
  useEffect(() => (source ? undefined : $reconnects.listen(() => setFailures(0))), [source])
  if (!source) return fallback
  return (
    <img
      ref={image}
      loading="lazy"
      decoding="async"
      {...rest}
      alt={alt}
      src={source}
      onError={() => setFailures(failures + 1)}
    />
  )
}
