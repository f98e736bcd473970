import { randomUUID } from 'node:crypto'
import { type Connection, merchant } from './connection.ts'

export const password = 'Sandbox123'

/** A ledger entry that an answer has promised, in cents. */
export interface Promised {
  username: string
  reference: string
  amount: number
}

export interface Player {
  username: string
  line: Connection
  /** Runs a step, and again if a crash cut it off. So each step must be safe to repeat. */
  step<Result>(work: () => Promise<Result>): Promise<Result>
  acknowledge(entry: Promised): void
}

const searches = ['dragon', 'gold', 'lucky sevn', 'tiger king', 'zzzz']
const list = { merchant, platform: 'html5', pageSize: 15 } as const

async function browse({ line, step }: Player, turn: number): Promise<string> {
  const feed = { types: 'B,PR,PL,PU', platform: 'M', merchantCode: merchant } as const
  await step(() => line.call('announcements', { query: feed }))
  await step(() => line.call('hotGames', { query: { isPlatform: 2, platform: 'html5' } }))
  await step(() => line.call('winnerBoard', { query: { gameCategory: 'ALL', limitNum: 10 } }))
  const gameName = searches[turn % searches.length]
  await step(() => line.call('gameList', { query: { ...list, pageNo: 1, gameName } }))
  const query = { ...list, pageNo: 1 + (turn % 10), gameType: 'RNG' } as const
  const { games } = await step(() => line.call('gameList', { query }))
  return String(games[0]?.nodeId)
}

async function deposit({ username, line, step, acknowledge }: Player): Promise<void> {
  const input = { key: randomUUID(), body: { method: 'bank', amount: '20', returnUrl: '/m/' } }
  const { id, payUrl = '' } = await step(() => line.call('openDeposit', input))
  await step(() => line.send('POST', payUrl, 'ending=paid'))
  acknowledge({ username, reference: `deposit:${id}`, amount: 2000 })
}

async function spin({ username, line, step, acknowledge }: Player, nodeId: string): Promise<void> {
  const gameToken = await step(async () => {
    const { gameUrl } = await line.call('launchGame', { query: { nodeId, gameCode: 'lobby' } })
    return /token&quot;:&quot;([\w-]+)/.exec(await line.send('GET', gameUrl))?.[1]
  })
  for (let round = 0; round < 3; round++) {
    const [id, stake] = [randomUUID(), 100]
    const body = JSON.stringify({ id, stake })
    const headers = { authorization: `Bearer ${gameToken}` }
    const answer = await step(() => line.send('POST', '/sandbox/game/rounds', body, headers))
    const { win } = JSON.parse(answer).value
    acknowledge({ username, reference: `bet:${id}`, amount: -stake })
    if (win > 0) acknowledge({ username, reference: `win:${id}`, amount: win })
  }
}

async function transfer({ username, line, step, acknowledge }: Player): Promise<void> {
  const { providers } = await step(() => line.call('wallets'))
  const provider = String(providers[0]?.code)
  for (const [direction, amount, cents] of [
    ['toProvider', '5', -500],
    ['toMain', '2', 200],
  ] as const) {
    const key = randomUUID()
    await step(() => line.call('transfer', { key, body: { provider, direction, amount } }))
    acknowledge({ username, reference: `transfer:${key}:${provider}`, amount: cents })
  }
}

/** Logs in with an empty wallet, and makes `visits` rounds of the site without a pause. */
export async function play(player: Player, seed: number, visits: number): Promise<void> {
  await player.step(() => player.line.logIn(player.username, password))
  for (let visit = 0; visit < visits; visit++) {
    const game = await browse(player, seed + visit)
    await deposit(player)
    await spin(player, game)
    await transfer(player)
  }
}
