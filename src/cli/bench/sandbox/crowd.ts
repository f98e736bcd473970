import { createSandbox } from '#sandbox/sandbox.ts'
import { addMember } from '#sandbox/state/members.ts'
import { hashPassword, hashPublishedPassword } from '#sandbox/state/secrets.ts'
import { audit } from './audit.ts'
import { connect, merchant } from './connection.ts'
import { type Promised, password, play } from './player.ts'
import { type Server, withServer } from './server.ts'

interface Crowd {
  players: number
  visits: number
  /** Kills, spread evenly over the postings. */
  kills?: number
}

/** A visit posts a deposit, three stakes and two transfers, and any wins. */
const leastPostings = 6

async function register(folder: string, { players, kills }: Crowd): Promise<string[]> {
  // With kills the logins are cheap, so that the sandbox is always in the middle of writing.
  const passwordHash = await (kills ? hashPublishedPassword : hashPassword)(password)
  const names = Array.from({ length: players }, (_, index) => `player${index}`)
  const { state, close } = createSandbox({ data: folder })
  for (const username of names) addMember(state, { merchant, username, type: 0, passwordHash })
  close()
  return names
}

const stepsOn = (server: Server) =>
  async function step<Result>(work: () => Promise<Result>): Promise<Result> {
    const { crashes } = server
    try {
      return await work()
    } catch (error) {
      // Only a broken connection has a code. A refusal is a fault, crash or no crash.
      if (server.crashes === crashes || !(error as NodeJS.ErrnoException).code) throw error
      return step(work)
    }
  }

/** Lets players loose on a new sandbox in an empty folder, each on one connection. */
export async function runCrowd(folder: string, crowd: Crowd) {
  const { players, visits, kills = 0 } = crowd
  const names = await register(folder, crowd)
  const between = (players * visits * leastPostings) / (kills + 1)
  const promised: Promised[] = []
  const times: number[] = []

  const figures = await withServer(folder, [], async (server) => {
    function acknowledge(entry: Promised): void {
      const due = Math.floor(promised.push(entry) / between)
      if (server.crashes < Math.min(due, kills)) server.crash()
    }
    const started = performance.now()
    const outcomes = await Promise.allSettled(
      names.map((username, index) => {
        const line = connect(server, (ms) => times.push(ms))
        const player = { username, line, step: stepsOn(server), acknowledge }
        return play(player, index, visits).finally(line.close)
      }),
    )
    const seconds = (performance.now() - started) / 1000
    const failed = outcomes.filter((outcome) => outcome.status === 'rejected')
    if (failed[0]) console.error(failed[0].reason)
    return { calls: times.length, seconds, errors: failed.length, kills: server.crashes }
  })

  times.sort((one, other) => one - other)
  const within = (share: number) => times[Math.floor(times.length * share)] ?? Number.NaN
  return {
    ...figures,
    ...audit(folder, promised),
    'median ms': within(0.5),
    'p99 ms': within(0.99),
    promised,
  }
}
