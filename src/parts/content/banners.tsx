import type { Banner } from '#contract/lobby.ts'
import { t } from '#core/i18n.ts'
import { page } from '#core/page.ts'
import { Picture } from '#parts/picture.tsx'
import { Marketing } from '#parts/player/marketing.tsx'
import { Carousel } from '#ui/carousel.tsx'
import { Skeleton } from '#ui/state.tsx'
import * as styles from './banners.module.css'
import { useBanners } from './use-banners.ts'

function Slide({ banner, first }: { banner: Banner; first: boolean }) {
  const picture = (
    <Picture
      src={banner.image}
      {...banner.sources}
      alt={banner.title}
      width={800}
      height={400}
      loading={first ? 'eager' : 'lazy'}
      fetchPriority={first ? 'high' : 'low'}
      className={styles.picture}
      fallback={<strong className={styles.missing}>{banner.title}</strong>}
    />
  )
  return banner.link ? (
    <a href={banner.link} aria-label={banner.title || t('lobby.banners')} className={styles.link}>
      {picture}
    </a>
  ) : (
    picture
  )
}

/** The banners of a group such as `m_home`. */
export function Banners({ group, ownOnly }: { group: string; ownOnly?: boolean }) {
  return <BannerCarousel shown={useBanners(group, ownOnly)} />
}

/** A skeleton until the banners are known. */
export function BannerCarousel({ shown }: { shown: Banner[] | undefined }) {
  if (!shown)
    return (
      <Marketing>
        <Skeleton className={styles.waiting} />
      </Marketing>
    )
  if (!shown.length) return null
  // A page can have several groups, and each landmark needs a name of its own.
  const name = [t('lobby.banners'), shown[0]?.title].filter(Boolean).join(': ')
  return (
    <Marketing>
      <Carousel
        part="banner"
        className={styles.banners}
        autoplay={5000}
        next={t('common.next')}
        light={page().route !== 'home'}
        labels={{ name, pause: t('common.pause'), play: t('common.resume') }}
        slides={shown.map((banner, index) => ({
          id: banner.id,
          marks: banner.marks,
          content: <Slide banner={banner} first={index === 0} />,
        }))}
      />
    </Marketing>
  )
}
