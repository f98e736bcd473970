import { type Call, errorCodes } from './calls.ts'
import type { Answer } from './exchange.ts'
import { emptyLists, wrongFields } from './fields.ts'

export interface Judgement {
  /** `reached` is a refusal that the document allows: the call exists, but its fields are unseen. */
  verdict: 'fine' | 'reached' | 'missing' | 'wrong' | 'skipped'
  notes: string[]
}

/** What became of one call. */
export interface Finding extends Judgement {
  id: string
  method: string
  /** As the brand has it. */
  path: string
  screens: string[]
}

export const isFault = ({ verdict }: Judgement) => verdict === 'missing' || verdict === 'wrong'

const wrong = (...notes: string[]): Judgement => ({ verdict: 'wrong', notes })

/** Listed codes that still mean a well-formed call was not served. */
const failure = /^(system\.|request\.invalid$|session\.expired$)/

function judgeRefusal(call: Call, { status, body }: Answer, isProbe: boolean): Judgement {
  const code = typeof body?.errorCode === 'string' ? body.errorCode.slice(0, 80) : undefined
  const said = code ? `status ${status}, ${JSON.stringify(code)}` : `status ${status}`
  const isOwn = !!code && code in (call['x-errors'] ?? {})
  if ([404, 405, 501].includes(status) && !isOwn) return { verdict: 'missing', notes: [said] }
  if (status >= 300 && status < 400) return wrong(`${said}: a redirect, which is not followed`)
  if (!code || body?.success !== false)
    return wrong(`${said}, without success: false and errorCode`)
  if (!errorCodes(call).includes(code)) return wrong(`${said}, which the document does not list`)
  if (isProbe && !/^(system\.|session\.expired$)/.test(code)) {
    return { verdict: 'reached', notes: ['refuses an empty request, as it should'] }
  }
  if (failure.test(code)) return wrong(`${said} for a valid request`)
  return { verdict: 'reached', notes: [`refused with ${code}`] }
}

/** Holds an answer to the document. A probe lacked what the call requires, so must be refused. */
export function judge(call: Call, answer: Answer, isProbe = false): Judgement {
  const { status, body, failed } = answer
  if (failed) return wrong(failed)
  if (status >= 300 || body?.success === false) return judgeRefusal(call, answer, isProbe)
  if (!body) return wrong(`status ${status}, but the answer is not a JSON object`)
  if (isProbe) return wrong('accepts a request without its required fields')
  const faults = wrongFields(call.responses[200].content['application/json']?.schema ?? {}, body)
  if (faults.length > 0) return wrong(...faults)
  const empty = emptyLists(body.value)
  return { verdict: 'fine', notes: empty.length > 0 ? [`no items in ${empty.join(', ')}`] : [] }
}
