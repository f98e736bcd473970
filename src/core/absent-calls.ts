import { atom } from 'nanostores'
import type { OperationId } from '#contract/gateway.ts'
import { GatewayError, isAbsent } from '#gateway/error.ts'

/** The reads that the platform has turned out not to have, though the brand did not say so. */
export const $absent = atom<OperationId[]>([])

const answered = new Set<OperationId>()

function mark(id: OperationId, isMissing: boolean): void {
  const others = $absent.get().filter((each) => each !== id)
  if ($absent.get().includes(id) !== isMissing) $absent.set(isMissing ? [...others, id] : others)
}

/** Learns from each answer whether the platform has the call. */
export async function noteAbsence<Value>(id: OperationId, endpoint: string, call: Promise<Value>) {
  try {
    const value = await call
    answered.add(id)
    mark(id, false)
    return value
  } catch (error) {
    // A write's 404 is more often about the thing that it names.
    if (!endpoint.startsWith('GET') || !isAbsent(error)) throw error
    // A bare 404 for a call that has worked is a proxy's, as during a deploy, and will pass.
    if (answered.has(id) && (error as GatewayError).kind === 'server')
      throw new GatewayError('server')
    mark(id, true)
    throw error
  }
}
