import type { Category } from '#contract/categories.ts'
import { t } from '#core/i18n.ts'
import { categoryHref } from '#core/links.ts'
import { gameList } from '#core/lobby.ts'
import { brand } from '#core/page.ts'
import { Section } from '#ui/section.tsx'
import { Await } from './await.tsx'
import { categoryIcons } from './category-look.ts'
import { GameList } from './game-list.tsx'
import { snapshot, useResource } from './use-resource.ts'

/** The first games of a category, with a link to the rest. A category with none is left out. */
export function GameRow({ category }: { category: Category }) {
  const state = useResource(gameList({ category }), { built: snapshot(`list:${category}`) })
  if (state.data?.total === 0) return null
  const isHot = category === 'HOT'
  const layout = isHot ? 'mosaic' : 'row'
  const { hot, list } = brand().pageSizes
  return (
    <Section
      title={t(isHot ? 'lobby.hotGames' : `categories.${category}`)}
      icon={categoryIcons[category]}
      more={{ href: categoryHref(category), label: t('common.viewAll') }}
    >
      <Await state={state} skeleton={<GameList layout={layout} />}>
        {({ items }) => (
          <GameList
            layout={layout}
            games={items.slice(0, isHot ? hot : list)}
            eager={isHot ? 1 : 0}
          />
        )}
      </Await>
    </Section>
  )
}
