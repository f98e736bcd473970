import { useEffect } from 'react'
import { $overlays } from '#core/overlays.ts'
import { $session, roleOf } from '#core/session.ts'
import { useAtom } from '#parts/use-atom.ts'

/** Tells an agent of contracts that wait for an answer. Nobody else loads the code for it. */
export function ContractPrompt() {
  const isAgent = roleOf(useAtom($session)) === 'agent'
  const isClear = useAtom($overlays).length === 0
  useEffect(() => {
    if (!isAgent || !isClear) return
    const leaving = new AbortController()
    import('./prompt-sheet.tsx').then(
      ({ promptOnce }) => promptOnce(leaving.signal),
      // Offline, the agency centre still lists them later.
      () => {},
    )
    return () => leaving.abort()
  }, [isAgent, isClear])
  return null
}
