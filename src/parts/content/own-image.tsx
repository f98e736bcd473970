import type { ComponentProps } from 'react'
import { breakpoints } from '#contract/breakpoints.ts'
import type { Image } from '#contract/content.ts'

/** For a picture as wide as a phone, which takes at most half of a wider window. */
export const columnSizes = `${breakpoints.medium} min(50vw, 714px), 100vw`

/** A brand's own picture: sized and lazy. One of another width should say so in `sizes`. */
export function OwnImage({ image, alt = '', ...rest }: { image: Image } & ComponentProps<'img'>) {
  return (
    <img
      loading="lazy"
      decoding="async"
      width={image.width}
      height={image.height}
      sizes={image.srcset && columnSizes}
      {...rest}
      alt={alt}
      srcSet={image.srcset}
      src={image.src}
    />
  )
}

type IconProps = { image: Image; size?: number } & ComponentProps<'svg'>

/** A brand's own icon. It is an `<svg>`, so that it is laid out as the stock icons are. */
export function OwnIcon({ image, size = 24, ...rest }: IconProps) {
  const layer = `url(${image.src}) center/contain no-repeat`
  const style = image.isOneColour
    ? ({ WebkitMask: layer, background: 'currentColor', forcedColorAdjust: 'none' } as const)
    : { background: layer }
  return <svg width={size} height={size} aria-hidden style={style} {...rest} />
}
