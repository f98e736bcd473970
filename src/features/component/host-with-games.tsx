import type { HostProps } from '#contract/component.ts'
import * as games from './client-games.tsx'
import { Host } from './host.tsx'

/** An island of its own, so that only a component that lists games loads their code. */
export function HostWithGames(props: HostProps) {
  return <Host {...props} games={games} />
}
