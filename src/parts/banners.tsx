import type { Banner } from '#contract/lobby.ts'
import { t } from '#core/i18n.ts'
import { safeLink } from '#core/links.ts'
import { Carousel } from '#ui/carousel.tsx'
import { Skeleton } from '#ui/state.tsx'
import styles from './banners.module.css'
import { Picture } from './picture.tsx'
import { useFeed } from './use-feed.ts'
import { snapshot } from './use-resource.ts'

function Slide({ banner, first }: { banner: Banner; first: boolean }) {
  const picture = (
    <Picture
      src={banner.image}
      alt={banner.title}
      width={800}
      height={400}
      loading={first ? 'eager' : 'lazy'}
      fetchPriority={first ? 'high' : 'low'}
      className={styles.picture}
      fallback={<strong className={styles.missing}>{banner.title}</strong>}
    />
  )
  const link = safeLink(banner.link)
  return link ? (
    <a href={link} aria-label={banner.title || t('lobby.banners')} className={styles.link}>
      {picture}
    </a>
  ) : (
    picture
  )
}

/** The banners of a group such as `m_home`. */
export function Banners({ group }: { group: string }) {
  const { data, error } = useFeed(
    ({ banners }) => banners.filter((banner) => banner.group === group),
    snapshot(`banners:${group}`),
  )
  if (!data && !error) return <Skeleton className={styles.picture} />
  if (!data?.length) return null
  return (
    <Carousel
      className={styles.banners}
      autoplay={5000}
      labels={{ name: t('lobby.banners'), pause: t('common.pause'), play: t('common.resume') }}
      slides={data.map((banner, index) => ({
        id: banner.id,
        content: <Slide banner={banner} first={index === 0} />,
      }))}
    />
  )
}
