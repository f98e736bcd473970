import { $session } from './session.ts'

/** Call before a wait. The result tells whether the answer still belongs to whoever is signed in. */
export function samePlayer(): () => boolean {
  const session = $session.get()
  return () => session === $session.get()
}
