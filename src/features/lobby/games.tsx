import Star from 'virtual:icon/star'
import Trophy from 'virtual:icon/trophy'
import { useEffect } from 'react'
import type { SectionOf } from '#contract/content.ts'
import { type Selection, selectionKey } from '#contract/curated.ts'
import type { Game } from '#contract/lobby.ts'
import { t } from '#core/i18n.ts'
import { Await } from '#parts/await.tsx'
import { GameList } from '#parts/games/game-list.tsx'
import { gameList } from '#parts/games/lobby.ts'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'
import { Section } from '#ui/section.tsx'
import { useNear } from '#ui/use-near.ts'
import * as styles from './games.module.css'

interface Look extends Pick<SectionOf<'games'>, 'layout'> {
  title: string
}

const iconOf = (layout: Look['layout']) => (layout === 'ranked' ? Trophy : Star)

function Cards({ layout, games }: Pick<Look, 'layout'> & { games?: Game[] }) {
  return (
    <div className={layout === 'ranked' ? styles.ranked : undefined}>
      <GameList layout={layout === 'grid' ? 'grid' : 'row'} games={games} />
    </div>
  )
}

/** Games by id. No call gives those, so they stay as they were built. */
export function NamedGames({ title, layout, ids }: Look & { ids: string[] }) {
  return (
    <Section title={title} icon={iconOf(layout)}>
      <Cards layout={layout} games={ids.flatMap((id) => snapshot(`game:${id}`) ?? [])} />
    </Section>
  )
}

interface Props extends Look {
  selection: Selection
  /** The address of the whole list. */
  more: string
}

/** The first games that pass some filters, loaded again when near. */
export function SelectedGames({ title, layout, selection, more }: Props) {
  const list = gameList(selection)
  const state = useAtom(list.$state)
  const [frame, isNear] = useNear<HTMLDivElement>()
  const data = state.data?.items.slice(0, selection.pageSize) ?? snapshot(selectionKey(selection))
  const isEmpty = data?.length === 0
  useEffect(() => {
    // One that was built empty has no place on the page to come near.
    if (isNear || isEmpty) list.ensure()
  }, [isNear, isEmpty, list])
  if (isEmpty) return null
  return (
    <div ref={frame}>
      <Section
        title={title}
        icon={iconOf(layout)}
        more={{ href: more, label: t('common.viewAll') }}
      >
        <Await state={{ ...state, data, reload: list.reload }} skeleton={<Cards layout={layout} />}>
          {(games) => <Cards layout={layout} games={games} />}
        </Await>
      </Section>
    </div>
  )
}
