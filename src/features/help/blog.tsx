import Newspaper from 'virtual:icon/newspaper'
import type { Paged } from '#contract/lobby.ts'
import { $query } from '#core/address.ts'
import { gateway } from '#core/connection.ts'
import { formatDate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { brand } from '#core/page.ts'
import { pagedResource } from '#core/paged-resource.ts'
import { resource } from '#core/resource.ts'
import { getPost, listPosts, type Story } from '#gateway/articles.ts'
import { Await } from '#parts/await.tsx'
import { Article, ArticleSkeleton, Missing } from '#parts/content/article.tsx'
import { StoryCard, StoryCards, StorySkeleton } from '#parts/content/story-card.tsx'
import { LoadMore, pagesIn } from '#parts/load-more.tsx'
import { Offered } from '#parts/player/offered.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { WindowedList } from '#parts/windowed-list.tsx'
import { ButtonLink } from '#ui/button.tsx'
import { LinkRow, List } from '#ui/list.tsx'
import { Section } from '#ui/section.tsx'
import { State } from '#ui/state.tsx'

const options = { freshFor: 600_000 }

const posts = pagedResource<Paged<Story>>(
  (_, page) => listPosts(gateway(), page, brand().pageSizes.list),
  options,
)

const post = resource(async (id: string) => (id ? getPost(gateway(), id) : null), options)

const dateOf = ({ published }: Story) => (published ? formatDate(published) : undefined)

function Stories() {
  const pages = pagesIn(useAtom($query))
  const state = useResource(posts(), { pages })
  return (
    <Section title={t('help.news')} icon={Newspaper}>
      <Await state={state} skeleton={<StorySkeleton />}>
        {({ items }) =>
          items.length ? (
            <WindowedList items={items} as={StoryCards} onNear={state.onNear}>
              {(story, index) => (
                <StoryCard
                  key={story.id}
                  href={href('post', { id: story.id })}
                  title={story.title}
                  cover={story.image}
                  text={story.summary}
                  date={dateOf(story)}
                  action={t('help.readMore')}
                  eager={index === 0}
                />
              )}
            </WindowedList>
          ) : (
            <State icon={Newspaper} title={t('help.none')}>
              <ButtonLink variant="secondary" href={href('help')}>
                {t('help.title')}
              </ButtonLink>
            </State>
          )
        }
      </Await>
      <LoadMore state={state} pages={pages} />
    </Section>
  )
}

function Reading() {
  const state = useResource(post(useAtom($query).id ?? ''))
  return (
    <Await state={state} skeleton={<ArticleSkeleton cover />}>
      {(story) =>
        story ? (
          <>
            <Article
              title={story.title}
              cover={story.image}
              date={dateOf(story)}
              html={story.content}
            />
            <List>
              <LinkRow icon={Newspaper} label={t('help.news')} href={href('blog')} />
            </List>
          </>
        ) : (
          <Missing title={t('help.missing')} list={href('blog')} />
        )
      }
    </Await>
  )
}

export function Blog() {
  return (
    <Offered>
      <Stories />
    </Offered>
  )
}

export function Post() {
  return (
    <Offered>
      <Reading />
    </Offered>
  )
}
