import { type CatalogueGame, gameById } from '#sandbox/catalogue/catalogue.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { State } from '#sandbox/state/state.ts'

export type Mark = 'favourite' | 'recent'

/** A game played again moves to the front; a favourite added again stays where it is. */
export function addMark(
  { db, catalogue }: State,
  member: number,
  kind: Mark,
  game: string,
): undefined {
  if (!gameById(catalogue, game)) {
    throw new Refusal('game.not.found', `There is no game "${game}".`, { status: 404 })
  }
  const onRepeat = kind === 'recent' ? 'REPLACE' : 'IGNORE'
  db.run(
    `INSERT OR ${onRepeat} INTO game_marks (member, kind, game) VALUES (?, ?, ?)`,
    ...[member, kind, game],
  )
}

export function removeMark({ db }: State, member: number, kind: Mark, game: string): undefined {
  db.run('DELETE FROM game_marks WHERE member = ? AND kind = ? AND game = ?', member, kind, game)
}

/** The latest first, without those that have left the catalogue. */
export function markedGames({ db, catalogue }: State, member: number, kind: Mark): CatalogueGame[] {
  return db
    .all<{ game: string }>(
      'SELECT game FROM game_marks WHERE member = ? AND kind = ? ORDER BY id DESC',
      ...[member, kind],
    )
    .flatMap(({ game }) => gameById(catalogue, game) ?? [])
}
