import Check from 'virtual:icon/check'
import Plus from 'virtual:icon/plus'
import { useStore } from '@nanostores/react'
import { useEffect, useState } from 'react'
import type { Game } from '#contract/lobby.ts'
import { Dialog } from '#studio/dialog.tsx'
import { change } from '#studio/draft.ts'
import { $games, $providers, findGames, nameGames } from '#studio/games.ts'
import { Collection, RemoveButton, removeItem } from './collection.tsx'
import { childOf, idOf } from './field.ts'
import type { FieldProps } from './labelled.tsx'
import { Problems } from './problems.tsx'
import { Sortable } from './sortable.tsx'

const SEARCH_AFTER = 200

function GameName({ game: { name, providerName, image } }: { game: Game }) {
  return (
    <>
      <span className="thumbnail game">{image && <img src={image} alt="" loading="lazy" />}</span>
      <span className="words">
        <b>{name}</b>
        <small>{providerName}</small>
      </span>
    </>
  )
}

function useFound(query: string) {
  const [found, setFound] = useState<Game[] | Error>()
  useEffect(() => {
    let isWanted = true
    const show = (result: Game[] | Error) => isWanted && setFound(result)
    const timer = setTimeout(
      () => findGames({ name: query || undefined }).then(show, show),
      query ? SEARCH_AFTER : 0,
    )
    return () => {
      isWanted = false
      clearTimeout(timer)
    }
  }, [query])
  return found
}

/** Stays open, so that several can be chosen. */
function GamePicker({
  ids,
  onToggle,
  onClose,
}: {
  ids: string[]
  onToggle(id: string): void
  onClose(): void
}) {
  const [typed, setTyped] = useState('')
  const query = typed.trim()
  const found = useFound(query)
  const games = Array.isArray(found) ? found : []
  return (
    <Dialog title="Choose games" className="tall" onClose={onClose}>
      <input
        type="search"
        aria-label="A game’s name"
        placeholder="A game’s name"
        data-first
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <ul className="options">
        {games.map((game) => (
          <li key={game.id}>
            <button
              type="button"
              className="item"
              aria-pressed={ids.includes(game.id)}
              onClick={() => onToggle(game.id)}
            >
              <GameName game={game} />
              {ids.includes(game.id) && <Check size={18} />}
            </button>
          </li>
        ))}
      </ul>
      <p className="help" role="status">
        {found instanceof Error ? found.message : found?.length === 0 && 'No game has that name.'}
      </p>
      <footer className="line">
        {query && games.length === 0 && !ids.includes(query) && (
          <button type="button" onClick={() => onToggle(query)}>
            Add “{query}” as a game’s id
          </button>
        )}
        <button type="button" className="primary" onClick={onClose}>
          Done
        </button>
      </footer>
    </Dialog>
  )
}

/** A list of games' ids, shown and chosen by their names. */
export function GameList({ field }: FieldProps) {
  const { path, value } = field
  const ids = Array.isArray(value) ? value.map(String) : []
  const games = useStore($games)
  const canAsk = !!useStore($providers)
  const [isChoosing, setChoosing] = useState(false)
  useEffect(() => {
    if (canAsk) nameGames(ids)
  })

  function toggle(id: string): void {
    const at = ids.indexOf(id)
    if (at < 0) change([{ op: 'insert', path, at: ids.length, value: id }])
    else removeItem(childOf(field, at))
  }

  const rows = ids.map((id, index) => {
    const item = childOf(field, index)
    const game = Object.hasOwn(games, id) ? games[id] : undefined
    const name = game?.name ?? `Game ${id}`
    return {
      name,
      content: (
        <>
          <div id={idOf(item.path)} className="words" tabIndex={-1}>
            <div className="item">{game ? <GameName game={game} /> : name}</div>
            <Problems path={item.path} />
          </div>
          <RemoveButton field={item} name={name} />
        </>
      ),
    }
  })
  return (
    <Collection field={field}>
      {rows.length > 0 && (
        <Sortable rows={rows} onMove={(from, to) => change([{ op: 'move', path, from, to }])} />
      )}
      <button type="button" className="add" onClick={() => setChoosing(true)}>
        <Plus size={16} />
        Choose games
      </button>
      {isChoosing && <GamePicker ids={ids} onToggle={toggle} onClose={() => setChoosing(false)} />}
    </Collection>
  )
}
