import { addMark } from '#sandbox/finder/marks.ts'
import { bigOperator } from '#sandbox/scale.ts'
import { post } from './ledger.ts'
import { addMember } from './members.ts'
import { playUnit } from './play-money.ts'
import { hashPublishedPassword } from './secrets.ts'
import type { State } from './state.ts'

/** Every merchant has these. */
export const seededAccounts = [
  { username: 'member1', password: 'Sandbox123', type: 0 },
  { username: 'agent1', password: 'Sandbox123', type: 1 },
]

/** Spread evenly over the catalogue. The demo's member has none. */
function seedFavourites(state: State, member: number, scale = 0): void {
  const { games } = state.catalogue
  const count = Math.min(bigOperator.favourites * scale, games.length)
  for (let index = 0; index < count; index++) {
    const game = games[Math.floor((index * games.length) / count)]
    if (game) addMark(state, member, 'favourite', game.id)
  }
}

/** Gives a merchant its accounts, once. Public calls never need this, so they stay fast. */
export async function seedMerchant(state: State, merchant: string): Promise<void> {
  const { db, now } = state
  if (db.get('SELECT 1 FROM merchants WHERE code = ?', merchant)) return
  const hashes = await Promise.all(
    seededAccounts.map(({ password }) => hashPublishedPassword(password)),
  )
  const amount = 1000 * playUnit(state.merchant(merchant).currency)
  db.transaction(() => {
    // Another call may have seeded it while the passwords were being hashed.
    if (!db.run('INSERT OR IGNORE INTO merchants VALUES (?, ?)', merchant, now()).changes) return
    for (const [index, { username, type }] of seededAccounts.entries()) {
      const own = { passwordHash: hashes[index], email: `${username}@example.com` }
      const member = addMember(state, { merchant, username, type, ...own })
      post(state, { member, amount, kind: 'opening', reference: 'opening' })
      if (type === 0) seedFavourites(state, member, state.merchant(merchant).scale)
    }
  })
}
