import type { Category } from '#contract/categories.ts'
import type { Banner } from '#contract/lobby.ts'
import { t } from '#core/i18n.ts'
import { presetOf } from '#gateway/categories.ts'
import { useBanners } from '#parts/content/use-banners.ts'
import { Picture } from '#parts/picture.tsx'
import { Marketing } from '#parts/player/marketing.tsx'
import { Scroller } from '#ui/scroller.tsx'
import { Skeleton } from '#ui/state.tsx'
import * as styles from './category-banner.module.css'

/** These have a banner group of their own; any other category shows its game type's. */
const withOwn: Category[] = ['HOT', 'ESPORTS', 'INHOUSE']

function Slide({ image, title, link, sources, first }: Banner & { first: boolean }) {
  const picture = (
    <Picture
      src={image}
      {...sources}
      alt={title}
      width={800}
      height={400}
      loading={first ? 'eager' : 'lazy'}
      fetchPriority={first ? 'high' : 'low'}
      className={styles.banner}
    />
  )
  return link ? (
    <a href={link} aria-label={title || t('lobby.banners')}>
      {picture}
    </a>
  ) : (
    picture
  )
}

/** A category's banners as a slim strip, since a list's script budget has no room for the carousel. */
export function CategoryBanner({ category }: { category: Category }) {
  const type = withOwn.includes(category) ? category : (presetOf(category).type ?? 'HOT')
  const banners = useBanners(`m_${type.toLowerCase()}`)
  if (banners?.length === 0) return null
  return (
    <Marketing>
      {banners ? (
        <Scroller
          ahead={5}
          aria-label={t('lobby.banners')}
          tabIndex={banners[1] && 0}
          className={styles.strip}
        >
          {banners.map((banner, index) => (
            <li key={banner.id} {...banner.marks}>
              <Slide {...banner} first={!index} />
            </li>
          ))}
        </Scroller>
      ) : (
        <Skeleton className={styles.banner} />
      )}
    </Marketing>
  )
}
