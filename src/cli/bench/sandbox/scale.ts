import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Figures } from '#cli/bench/case.ts'
import { gameTypes } from '#contract/categories.ts'
import { readCatalogue } from '#sandbox/catalogue/import.ts'
import { type Connection, connect, merchant } from './connection.ts'
import { password } from './player.ts'
import { withServer } from './server.ts'

const words = ['Golden', 'Dragon', 'Lucky', 'Tiger', 'Ocean', 'Royal', 'Wild']
const gamesOfProvider = 20
const turns = 20
const list = { merchant, platform: 'html5', pageNo: 1, pageSize: 15 } as const

/** Providers grow with the games, and every type has its share, so that no list stays small. */
function gamesFile(size: number): string {
  const rows = Array.from({ length: size }, (_, index) => {
    const name = `${words[index % 7]} ${words[Math.floor(index / 7) % 7]} ${index}`
    const studio = Math.floor(index / gamesOfProvider)
    const type = studio % 2 ? 'RNG' : gameTypes[(studio / 2) % gameTypes.length]
    return `${name},Studio ${studio},${type},${index % 50 ? 'JP' : 'hot'}`
  })
  return ['name,provider,type,classification', ...rows].join('\n')
}

/** Timed apart, or the calls that grow slowly would hide one that grows too fast. */
const errands: Record<string, (line: Connection, game: string) => Promise<unknown>> = {
  async 'lists ms'({ call }) {
    await call('gameList', { query: { ...list, gameType: 'RNG', gameClassify: 'JP' } })
    await call('hotGames', { query: { isPlatform: 2, platform: 'html5' } })
    await call('winnerBoard', { query: { gameCategory: 'ALL', limitNum: 20 } })
    await call('lotteryList')
  },
  async 'search ms'({ call }) {
    for (const gameName of ['dragon', 'golden tigre']) {
      await call('gameList', { query: { ...list, gameName } })
    }
  },
  async 'menus ms'({ call }) {
    await call('vendorGameTypes', { query: { typeId: 1, merchantCode: merchant } })
    await call('vendorSorting', { query: { merchantCode: merchant } })
    await call('gameMenus', { query: { merchantCode: merchant } })
  },
  async 'launch ms'({ call, send }, nodeId) {
    await call('addFavourite', { body: { nodeId } })
    await call('favouriteGames', { query: { pageNo: 1, pageSize: 15 } })
    const { gameUrl } = await call('launchGame', { query: { nodeId, gameCode: 'lobby' } })
    await send('GET', gameUrl)
  },
}

export const errandFigures = Object.keys(errands)

export async function meanTime(times: number, work: () => Promise<unknown>): Promise<number> {
  // Untimed, since a first call compiles its checks and fills the indexes.
  await work()
  const started = performance.now()
  for (let turn = 0; turn < times; turn++) await work()
  return (performance.now() - started) / times
}

/** For a member who is logged in. `game` is the one to launch. */
export async function timeErrands(line: Connection, game: string): Promise<Figures> {
  const figures: Figures = {}
  for (const [name, errand] of Object.entries(errands)) {
    figures[name] = await meanTime(turns, () => errand(line, game))
  }
  return figures
}

/** How long a catalogue of `size` games takes to read, and to serve to one player. */
export async function timeCatalogue(folder: string, size: number): Promise<Figures> {
  const file = join(folder, 'games.csv')
  writeFileSync(file, gamesFile(size))
  const reading = await meanTime(2, () => readCatalogue(file))
  return withServer(folder, ['--games', file], async (server) => {
    const line = connect(server)
    await line.logIn('member1', password)
    const { games } = await line.call('gameList', { query: { ...list, pageNo: size, pageSize: 1 } })
    return { 'import ms': reading, ...(await timeErrands(line, String(games[0]?.nodeId))) }
  })
}
