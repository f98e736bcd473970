import type { Category } from '#contract/categories.ts'
import { presetOf } from '#core/gateway/categories.ts'
import { reachableLink } from '#core/venue/links.ts'
import { Skeleton } from '#ui/state.tsx'
import styles from './category-banner.module.css'
import { Picture } from './picture.tsx'
import { useFeed } from './use-feed.ts'
import { snapshot } from './use-resource.ts'

/** These have a banner group of their own; any other category shows its game type's. */
const withOwn: Category[] = ['HOT', 'ESPORTS', 'INHOUSE']

/** The first banner of a category as one slim picture, so that a list never loads the carousel. */
export function CategoryBanner({ category }: { category: Category }) {
  const type = withOwn.includes(category) ? category : (presetOf(category).type ?? 'HOT')
  const group = `m_${type.toLowerCase()}`
  const { data, error } = useFeed(
    ({ banners }) => banners.filter((banner) => banner.group === group),
    snapshot(`banners:${group}`),
  )
  if (!data && !error) return <Skeleton className={styles.banner} />
  const banner = data?.[0]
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
  const link = reachableLink(banner.link)
  return link ? (
    <a href={link} aria-label={banner.title || undefined}>
      {picture}
    </a>
  ) : (
    picture
  )
}
