import Newspaper from 'virtual:icon/newspaper'
import { gateway } from '#core/connection.ts'
import { formatDate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { resource } from '#core/resource.ts'
import { listNews } from '#gateway/articles.ts'
import { Await } from '#parts/await.tsx'
import { reachableLink } from '#parts/content/reachable-link.ts'
import { Marketing } from '#parts/player/marketing.tsx'
import { useSupports } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { LinkRow, List, TextRow } from '#ui/list.tsx'
import { Section } from '#ui/section.tsx'
import { Skeleton } from '#ui/state.tsx'
import { useNear } from '#ui/use-near.ts'
import * as styles from './news.module.css'

const news = resource(() => listNews(gateway()), { freshFor: 600_000 })

const SHOWN = 3

function Headline({ title, published, link }: Awaited<ReturnType<typeof listNews>>[number]) {
  const label = <span className={styles.title}>{title}</span>
  const face = { label, detail: published && formatDate(published) }
  const address = reachableLink(link) ?? href('blog')
  return address ? <LinkRow {...face} href={address} /> : <TextRow {...face} />
}

export function News() {
  const [frame, isNear] = useNear()
  const state = useResource(news(), { enabled: isNear })
  if (!useSupports('lobbyNews') || state.data?.length === 0) return null
  return (
    <Marketing ref={frame}>
      <Section
        title={t('help.news')}
        icon={Newspaper}
        more={{ href: href('blog'), label: t('common.viewAll') }}
      >
        <Await state={state} skeleton={<Skeleton className={styles.blank} />}>
          {(stories) => (
            <List className={styles.news}>
              {stories.slice(0, SHOWN).map((story) => (
                <Headline key={story.id} {...story} />
              ))}
            </List>
          )}
        </Await>
      </Section>
    </Marketing>
  )
}
