import { toDecimal, toMinor } from '#contract/money.ts'
import type { Caller, Handlers } from '#sandbox/http/call.ts'
import { rulesOf } from '#sandbox/merchant.ts'
import { Refusal } from '#sandbox/refusal.ts'
import { breakOf } from './guards.ts'
import { changeLimit, limitsOf, nextRoom, usedSince } from './limits.ts'
import { continuePlaySession } from './play-sessions.ts'

const usualRealityCheck = 60

function status({ state, member, currency }: Caller) {
  const { id } = member()
  const limits = limitsOf(state, id).map((limit) => {
    const { kind, period, value, used, nextValue, changesAt } = limit
    const written = (count: number) =>
      kind === 'time' ? String(count) : toDecimal(count, currency)
    return {
      kind,
      period,
      value: written(value),
      used: written(Math.max(0, used)),
      until: used < value ? undefined : nextRoom(state, id, limit, 1),
      nextValue: nextValue === null ? undefined : written(nextValue),
      changesAt: changesAt ?? undefined,
    }
  })
  const chosen = state.db.get<{ minutes: number }>(
    'SELECT minutes FROM reality_checks WHERE member = ?',
    id,
  )
  return {
    limits,
    break: breakOf(state, { id }),
    realityCheck: chosen?.minutes ?? usualRealityCheck,
  }
}

export const saferHandlers: Handlers = {
  saferStatus: status,

  setLimit(call) {
    const { value: written, ...key } = call.body
    const read = key.kind === 'time' ? Number(written) : toMinor(written, call.currency)
    const value = written === undefined ? null : (read ?? 0)
    if (value !== null && !(Number.isSafeInteger(value) && value > 0)) {
      throw new Refusal('request.invalid', 'A limit is above zero, and minutes are whole.')
    }
    changeLimit(call.state, call.member().id, key, value)
    return status(call)
  },

  takeBreak(call) {
    const {
      state,
      body: { kind, length },
    } = call
    if (kind === 'exclusion' && length < rulesOf(state.merchant(call.merchant)).exclusionMonths) {
      throw new Refusal('safer.too.short', 'The market asks for a longer self-exclusion.')
    }
    const until = new Date(state.now())
    if (kind === 'timeout') until.setUTCDate(until.getUTCDate() + length)
    else until.setUTCMonth(until.getUTCMonth() + length)
    state.db.run('INSERT INTO breaks VALUES (?, ?, ?)', call.member().id, kind, until.getTime())
    return status(call)
  },

  setRealityCheck(call) {
    const sql = 'INSERT OR REPLACE INTO reality_checks VALUES (?, ?)'
    call.state.db.run(sql, call.member().id, call.body.minutes)
    return status(call)
  },

  playSession({ state, member, currency }) {
    const { db } = state
    const { id } = member()
    const started = continuePlaySession(state, id)
    const sum = 'SELECT sum(win - stake) AS net FROM rounds WHERE member = ? AND at >= ?'
    const net = db.get<{ net: number | null }>(sum, id, started)?.net ?? 0
    const elapsed = usedSince(state, id, 'time', started)
    return { id: started, elapsed, net: toDecimal(net, currency) }
  },
}
