import { wording } from '#sandbox/content/wording.ts'
import type { Caller, Handlers } from '#sandbox/http/call.ts'
import { checkPictures } from '#sandbox/promotions/pictures.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { State } from '#sandbox/state/state.ts'

const reviewTime = 15_000

/** Nobody looks at the pictures: one of fewer bytes than this stands for an unreadable one. */
const leastBytes = 10_000

export function identityStatus({ db, now }: State, member: number) {
  const check = db.get<{ readable: number; at: number }>(
    'SELECT readable, at FROM identity_checks WHERE member = ?',
    member,
  )
  if (!check) return 'none'
  if (now() < check.at + reviewTime) return 'pending'
  return check.readable ? 'approved' : 'rejected'
}

function report({ state, realMember, language }: Caller) {
  const status = identityStatus(state, realMember().id)
  const reason = status === 'rejected' ? wording('identity', language).say('tooSmall') : undefined
  return { status, reason } as const
}

export const identityHandlers: Handlers = {
  identity: report,

  submitIdentity(call) {
    const { state, body } = call
    const { id } = call.realMember()
    if (!body.pictures.length) throw new Refusal('upload.count', 'Send at least one picture.')
    checkPictures(body.pictures)
    if (['none', 'rejected'].includes(identityStatus(state, id))) {
      const readable = body.pictures.every(
        (data) => Buffer.byteLength(data, 'base64') >= leastBytes,
      )
      const sql = 'INSERT OR REPLACE INTO identity_checks VALUES (?, ?, ?)'
      state.db.run(sql, id, Number(readable), state.now())
    }
    return report(call)
  },
}
