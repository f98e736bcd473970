import { useEffect } from 'react'
import { type Selection, selectionKey } from '#contract/curated.ts'
import { Await } from '#parts/await.tsx'
import { gameList } from '#parts/games/lobby.ts'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'
import { useNear } from '#ui/use-near.ts'
import { Cards, Frame, type Look } from './built-games.tsx'

/** The first games that pass some filters, loaded again when near. */
export function SelectedGames({ selection, ...look }: Look & { selection: Selection }) {
  const list = gameList(selection)
  const state = useAtom(list.$state)
  const [frame, isNear] = useNear()
  const data = state.data?.items.slice(0, selection.pageSize) ?? snapshot(selectionKey(selection))
  const isEmpty = data?.length === 0
  useEffect(() => {
    // One that was built empty has no place on the page to come near.
    if (isNear || isEmpty) list.ensure()
  }, [isNear, isEmpty, list])
  if (isEmpty) return null
  const { layout } = look
  return (
    <div ref={frame}>
      <Frame {...look}>
        <Await state={{ ...state, data, reload: list.reload }} skeleton={<Cards layout={layout} />}>
          {(games) => <Cards layout={layout} games={games} />}
        </Await>
      </Frame>
    </div>
  )
}
