import { isAway } from '#parts/games/away.ts'

async function check(): Promise<void> {
  // If this cannot be fetched, the next page tries again.
  if (isAway()) (await import('#features/safer/after-game.ts').catch(() => {}))?.checkAfterGame()
}

/** Notices the return from a same-tab game: as a new load, or as Back into the browser's cache. */
export function watchReturnFromGame(): void {
  check()
  document.addEventListener('astro:after-swap', check)
}
