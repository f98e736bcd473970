// The games and providers of a previewed brand, so that a form can offer them by name.
import { Refused } from '#cli/studio/refusal.ts'
import type { Brand } from '#contract/brand.ts'
import type { FoundGames, GameSearch } from '#contract/studio.ts'
import { withoutBarred } from '#gateway/barred.ts'
import type { Gateway } from '#gateway/client.ts'
import { listGames, listProviders } from '#gateway/games.ts'
import { adapterAddress } from '#generator/adapter/bundle.ts'
import { findEntries, gameIn } from '#generator/snapshot/curated.ts'
import { guestGateway, sandboxGateway } from '#generator/snapshot/take.ts'
import type { LiveBrand } from './platform.ts'

const SHOWN = 30

export async function gamesOf(
  { public: settings }: Brand,
  platform: LiveBrand | undefined,
  sandbox: (request: Request) => Promise<Response>,
): Promise<Gateway> {
  const language = settings.defaultLanguage
  const gateway = platform
    ? guestGateway(settings, language, {
        base: platform.gatewayUrl,
        adapter: platform.adapter && (await adapterAddress(platform.adapter.file)),
      })
    : sandboxGateway(settings, language, sandbox)
  return withoutBarred(gateway, settings)
}

export async function findGames(
  gateway: Gateway | undefined,
  { name, ids }: GameSearch,
): Promise<FoundGames> {
  if (!gateway) {
    throw new Refused(
      409,
      'Games can be found by name once the brand has no errors, and its platform is saved and answers.',
    )
  }
  const games = ids
    ? findEntries(gateway, ids).then((found) =>
        [...found.values()].flatMap((it) => gameIn(it) ?? []),
      )
    : listGames(gateway, { name, page: 1, pageSize: SHOWN }).then(({ items }) => items)
  const providers = listProviders(gateway).catch(() => [])
  return {
    games: await games.catch(({ message }: Error) => {
      throw new Refused(409, `The platform did not give its games. ${message}`)
    }),
    providers: Object.fromEntries((await providers).map(({ code, name }) => [code, name])),
  }
}
