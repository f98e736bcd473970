import type { SectionOf } from '#contract/content.ts'
import { OwnImage } from '#parts/content/own-image.tsx'
import { linkAttributes } from '#parts/content/own-link.ts'
import { classes } from '#ui/classes.ts'
import * as styles from './picture.module.css'

type Props = SectionOf<'picture'> & { isUrgent: boolean; opensPage: boolean }

export function Picture({ image, alt, link, fullBleed, isUrgent, opensPage }: Props) {
  const urgency = isUrgent && ({ loading: 'eager', fetchPriority: 'high' } as const)
  const picture = <OwnImage image={image} alt={alt} {...urgency} />
  return (
    <div className={fullBleed ? classes(styles.bleed, opensPage && styles.top) : styles.framed}>
      {link ? <a {...linkAttributes(link)}>{picture}</a> : picture}
    </div>
  )
}
