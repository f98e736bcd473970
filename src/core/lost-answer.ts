import { isUnsure } from '#gateway/error.ts'

/**
 * The result of a write whose answer may be lost. If it is, `findOut` looks at the platform, and
 * gives the result if the write went through. Finding nothing proves nothing, since the write may
 * still be on its way, so the failure then stands and reads "this may have gone through".
 */
export async function orFindOut<Result>(
  sending: Promise<Result>,
  findOut: () => Promise<{ value: Result } | undefined | false>,
): Promise<Result> {
  try {
    return await sending
  } catch (error) {
    const found = isUnsure(error) && (await findOut().catch(() => undefined))
    if (found) return found.value
    throw error
  }
}
