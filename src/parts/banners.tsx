import type { Banner } from '#contract/lobby.ts'
import { $switchedOff } from '#core/features.ts'
import { t } from '#core/i18n.ts'
import { page } from '#core/page.ts'
import { leadsNowhere, reachableLink } from '#core/venue/links.ts'
import { Carousel } from '#ui/carousel.tsx'
import { Skeleton } from '#ui/state.tsx'
import styles from './banners.module.css'
import { Picture } from './picture.tsx'
import { useAtom } from './use-atom.ts'
import { useFeed } from './use-feed.ts'
import { snapshot } from './use-resource.ts'

function Slide({ banner, link, first }: { banner: Banner; link?: string; first: boolean }) {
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
  const switchedOff = useAtom($switchedOff)
  if (!data && !error) return <Skeleton className={styles.picture} />
  // One that advertises a screen which the brand lacks is left out, not merely unlinked.
  const shown = data?.filter(({ link }) => !leadsNowhere(link, switchedOff)) ?? []
  // A page can have several groups, and each landmark needs a name of its own.
  const name = [t('lobby.banners'), shown[0]?.title].filter(Boolean).join(': ')
  return (
    <Carousel
      className={styles.banners}
      autoplay={5000}
      next={t('notices.next')}
      light={page().route !== 'home'}
      labels={{ name, pause: t('common.pause'), play: t('common.resume') }}
      slides={shown.map((banner, index) => ({
        id: banner.id,
        content: (
          <Slide
            banner={banner}
            link={reachableLink(banner.link, switchedOff)}
            first={index === 0}
          />
        ),
      }))}
    />
  )
}
