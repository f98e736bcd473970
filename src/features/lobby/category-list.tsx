import { SearchX } from 'lucide-react'
import type { Category } from '#contract/categories.ts'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { gameList } from '#core/lobby.ts'
import { Await } from '#parts/await.tsx'
import { GameList } from '#parts/game-list.tsx'
import { LoadMore, pagesIn } from '#parts/load-more.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot, useResource } from '#parts/use-resource.ts'
import { ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'

export function CategoryList({ category }: { category: Category }) {
  const query = useAtom($query)
  const { vassalage: provider, gameClassify: classification } = query
  const pages = pagesIn(query)
  const built = provider || classification ? undefined : snapshot(`list:${category}`)
  const state = useResource(gameList({ category, provider, classification }), { built, pages })
  return (
    <div>
      <Await state={state} skeleton={<GameList layout="grid" />}>
        {({ items }) =>
          items.length ? (
            <GameList layout="grid" games={items} eager={3} />
          ) : (
            <State icon={SearchX} title={t('lobby.noGames')}>
              <ButtonLink variant="secondary" href={href('hall')}>
                {t('lobby.allGames')}
              </ButtonLink>
            </State>
          )
        }
      </Await>
      <LoadMore state={state} pages={pages} />
    </div>
  )
}
