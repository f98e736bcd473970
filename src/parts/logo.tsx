import { page } from '#core/page.ts'
import * as styles from './logo.module.css'

/** The brand's logo, which is drawn for the header's colour. */
export function Logo() {
  const { logo, brand } = page().site
  const { src, width, height } = logo
  const size = { width, height }
  return (
    <span data-part="logo" className={styles.logo}>
      {src.dark === src.light ? (
        <img {...size} alt={brand.name} src={src.dark} />
      ) : (
        <>
          {/* Lazy, so that only the one on show is fetched. */}
          <img {...size} alt={brand.name} src={src.dark} loading="lazy" className={styles.dark} />
          <img {...size} alt={brand.name} src={src.light} loading="lazy" className={styles.light} />
        </>
      )}
    </span>
  )
}
