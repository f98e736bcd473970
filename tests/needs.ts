/** Options that skip a Vitest test or suite where it cannot run. `npm test` prints the reason. */
export const needs = (isMet, otherwise) => ({ skip: !isMet, meta: { skipReason: otherwise } })
