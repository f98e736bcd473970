import type { Category } from '#contract/categories.ts'
import { t } from '#core/i18n.ts'
import { presetOf } from '#gateway/categories.ts'
import { useBanners } from '#parts/content/use-banners.ts'
import { Picture } from '#parts/picture.tsx'
import { Marketing } from '#parts/player/marketing.tsx'
import { Skeleton } from '#ui/state.tsx'
import * as styles from './category-banner.module.css'

/** These have a banner group of their own; any other category shows its game type's. */
const withOwn: Category[] = ['HOT', 'ESPORTS', 'INHOUSE']

/** The first banner of a category as one slim picture, so that a list never loads the carousel. */
export function CategoryBanner({ category }: { category: Category }) {
  const type = withOwn.includes(category) ? category : (presetOf(category).type ?? 'HOT')
  const banners = useBanners(`m_${type.toLowerCase()}`)
  if (!banners)
    return (
      <Marketing>
        <Skeleton className={styles.banner} />
      </Marketing>
    )
  const [banner] = banners
  if (!banner) return null
  const picture = (
    <Picture
      src={banner.image}
      alt={banner.title}
      width={800}
      height={400}
      loading="eager"
      fetchPriority="high"
      className={styles.banner}
    />
  )
  return (
    <Marketing>
      {banner.link ? (
        <a href={banner.link} aria-label={banner.title || t('lobby.banners')}>
          {picture}
        </a>
      ) : (
        picture
      )}
    </Marketing>
  )
}
