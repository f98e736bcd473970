import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react'
import { siteConfig } from '#core/site-config.ts'
import { $reconnects } from '#core/wake.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { imageSources, sessionHost } from './images.ts'
import { useAtom } from './use-atom.ts'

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
  const hydrated = useHydrated()
  // An image that came with the HTML stays on the first host, where it has already loaded.
  const [first] = useState(() => (hydrated ? sessionHost() : 0))
  const [failures, setFailures] = useState(0)
  const image = useRef<HTMLImageElement>(null)

  // One that failed before hydration fired its event with nobody listening.
  useEffect(() => {
    const { complete, naturalWidth, currentSrc } = image.current ?? {}
    if (complete && currentSrc && !naturalWidth) setFailures(1)
  }, [])

  const gatewayHosts = useAtom(siteConfig().$state).data?.imageHosts
  const source = imageSources(src, first, gatewayHosts)[failures]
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
