import type { CSSProperties } from 'react'
import { breakpoints } from '#contract/breakpoints.ts'
import type { Image, SectionOf } from '#contract/content.ts'
import { OwnImage } from '#parts/content/own-image.tsx'
import { linkAttributes } from '#parts/content/own-link.ts'
import { classes } from '#ui/classes.ts'
import * as styles from './picture.module.css'

type Props = SectionOf<'picture'> & { isUrgent: boolean; opensPage: boolean }

/** On a wide screen, about half its height: no narrower than a form, and no wider than the widest copy. */
const widestOf = ({ width, height }: Image) =>
  Math.round(Math.min(Math.max((384 * width) / height, 480), 1200))

export function Picture({ image, alt, link, fullBleed, isUrgent, opensPage }: Props) {
  const urgency = isUrgent && ({ loading: 'eager', fetchPriority: 'high' } as const)
  const widest = `${widestOf(image)}px`
  const sizes = image.srcset && `${breakpoints.medium} min(100vw, ${widest}), 100vw`
  const picture = <OwnImage image={image} alt={alt} sizes={sizes} {...urgency} />
  return (
    <div
      className={fullBleed ? classes(styles.bleed, opensPage && styles.top) : styles.framed}
      style={{ '--widest': widest } as CSSProperties}
    >
      {link ? <a {...linkAttributes(link)}>{picture}</a> : picture}
    </div>
  )
}
