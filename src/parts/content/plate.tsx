import type { Image } from '#contract/content.ts'
import { OwnImage } from './own-image.tsx'
import * as styles from './plate.module.css'

/** Another company's logo or seal, on a ground that it can be read on in either scheme. */
export function Plate({ image, alt }: { image: Image; alt?: string }) {
  return (
    <span data-pale={image.isPale ? '' : undefined} className={styles.plate}>
      <OwnImage image={image} alt={alt} sizes={image.srcset && '128px'} />
    </span>
  )
}
