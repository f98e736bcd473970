import { hash } from 'node:crypto'
import { toDecimal } from '#contract/money.ts'
import { gameById } from '#sandbox/catalogue/catalogue.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { playUnit } from '#sandbox/state/play-money.ts'
import type { State } from '#sandbox/state/state.ts'
import { wireGame } from './games.ts'

interface Win {
  game: string
  amount: number
  username: string
}

function playedWins({ db }: State, merchant: string, limit: number): Win[] {
  return db.all(
    `SELECT game, amount, username FROM ledger JOIN members ON members.id = ledger.member
     WHERE kind = 'win' AND amount > 0 AND game IS NOT NULL AND merchant = ?
     ORDER BY ledger.id DESC LIMIT ?`,
    ...[merchant, limit],
  )
}

/** The same for a merchant on every call, each on a different game. */
function seededWins(state: State, merchant: string, limit: number): Win[] {
  const { games } = state.catalogue
  const slots = games.filter(({ type }) => type === 'RNG')
  const pool = slots.length > 0 ? slots : [...games]
  const unit = playUnit(state.merchant(merchant).currency)
  return Array.from({ length: limit }).flatMap((_, index) => {
    const dice = hash('sha256', `${merchant}/${index}`, 'buffer')
    return pool.splice(dice.readUInt32BE(0) % pool.length, 1).map(({ id }) => ({
      game: id,
      amount: Math.ceil((unit * (200 + (dice.readUInt32BE(4) % 25_000))) / 10),
      username: 'player',
    }))
  })
}

export const winnerHandlers: Handlers = {
  winnerBoard({ state, merchant, currency, query: { limitNum } }) {
    const { catalogue } = state
    const wins = [
      ...playedWins(state, merchant, limitNum),
      ...seededWins(state, merchant, limitNum),
    ]
    const list = wins.flatMap(({ game: id, amount, username }) => {
      // A win may be older than today's catalogue.
      const game = gameById(catalogue, id)
      if (!game) return []
      const customerName = `${[...username][0]}***`
      return { ...wireGame(catalogue, game), winAmount: toDecimal(amount, currency), customerName }
    })
    // Even a win that was really played is play money.
    return { list: list.slice(0, limitNum), simulated: true }
  },
}
