import { wording } from '#sandbox/content/wording.ts'
import type { Handlers } from '#sandbox/http/call.ts'
import { wireGame } from '#sandbox/lobby/games.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { State } from '#sandbox/state/state.ts'
import { type Lottery, lotteriesOf, numeroOf, pastDraws, prizesOf, resultOf } from './draws.ts'

const LISTED = 10
/** How far back a prize table can be asked for, so that a link to one outlives the list. */
const KEPT = 2000

function lotteryOf({ catalogue }: State, code: string, { vietnamese = false } = {}): Lottery {
  const lottery = lotteriesOf(catalogue).find((each) => each.code === code)
  if (lottery && (lottery.isVietnamese || !vietnamese)) return lottery
  throw new Refusal('lottery.not.found', `There is no such lottery: "${code}".`, { status: 404 })
}

/** Draws follow the sandbox's clock, and no answer holds one that is still to come. */
export const lotteryHandlers: Handlers = {
  lotteryList: ({ state: { catalogue } }) => ({
    simulated: true,
    list: lotteriesOf(catalogue).map(({ code, game, isVietnamese }) => ({
      ...wireGame(catalogue, game),
      lotteryCode: code,
      isVietnamese,
    })),
  }),

  lotteryMenu({ state, language, query: { lotteryCode, prizeMode } }) {
    lotteryOf(state, lotteryCode)
    const { say } = wording('lottery', language)
    const plays = (...codes: string[]) =>
      codes.map((gameCode) => ({ gameCode, name: say(gameCode) }))
    return {
      list: [
        { playType: 'Tradition', prizeMode, plays: plays('exact', 'lastTwo', 'lastThree') },
        {
          playType: 'Entertainment',
          prizeMode: prizeMode === 'Lott' ? 'ZY' : prizeMode,
          plays: plays('bigSmall', 'oddEven'),
        },
      ],
    }
  },

  lotteryNumero({ state, query: { gameType } }) {
    const serverTime = state.now()
    const list = lotteriesOf(state.catalogue)
      .filter(({ game }) => game.type === gameType)
      .map((lottery) => {
        const last = Math.floor(serverTime / lottery.period)
        return {
          lotteryCode: lottery.code,
          numero: numeroOf(lottery, last + 1),
          drawTime: (last + 1) * lottery.period,
          last: resultOf(lottery, last),
        }
      })
    return { serverTime, list }
  },

  lotteryResults({ state, query: { lotteryCode } }) {
    const lottery = lotteryOf(state, lotteryCode)
    return { list: pastDraws(lottery, state.now(), LISTED).map((draw) => resultOf(lottery, draw)) }
  },

  vietnamNumero({ state, query: { lotteryCode } }) {
    const lottery = lotteryOf(state, lotteryCode, { vietnamese: true })
    return { list: pastDraws(lottery, state.now(), LISTED).map((draw) => numeroOf(lottery, draw)) }
  },

  vietnamResults({ state, query: { lotteryCode, numero } }) {
    const lottery = lotteryOf(state, lotteryCode, { vietnamese: true })
    const draw = pastDraws(lottery, state.now(), KEPT).find(
      (each) => numeroOf(lottery, each) === numero,
    )
    if (draw === undefined) {
      throw new Refusal('draw.not.found', `There is no result for "${numero}".`, { status: 404 })
    }
    return { drawTime: draw * lottery.period, prizes: prizesOf(lottery, draw) }
  },
}
