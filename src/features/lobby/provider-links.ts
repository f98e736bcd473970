import type { Provider } from '#contract/lobby.ts'
import { href } from '#core/links.ts'
import { categoryOf, providersOf } from '#parts/games/providers.ts'

/** The rest are behind "View all", where they can be searched. */
const MOST = 20

/** A provider's games: on the list of its one game type, or else among all games. */
function linkTo(code: string, all: Provider[]): string {
  const [only, other] = all.flatMap((offer) => (offer.code === code && categoryOf(offer)) || [])
  return href('centre', { gameType: other ? undefined : only, vassalage: code })
}

/** The first providers, with only what their section shows, since a page is built with it. */
export function providerLinks(all: Provider[]) {
  return providersOf(undefined, all)
    .slice(0, MOST)
    .map(({ code, name, whiteIcon, blackIcon }) => ({
      code,
      name,
      whiteIcon,
      blackIcon,
      link: linkTo(code, all),
    }))
}
