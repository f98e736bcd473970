import { type GamesOptions, logins, openSandbox } from '#cli/open-sandbox.ts'
import { type Handler, listen, sendText } from '#cli/server/listen.ts'
import { isSameMachine } from '#cli/server/same-machine.ts'
import { sandboxHandler } from '#cli/server/sandbox-handler.ts'
import type { Brand } from '#contract/brand.ts'
import type { PreviewRequest, Visitor } from '#contract/studio.ts'
import type { Gateway } from '#gateway/client.ts'
import { present } from '#generator/config/resolve/defaults.ts'
import { merchantsOf } from '#sandbox/merchant.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { seedMerchant } from '#sandbox/state/seed.ts'
import { openSession } from '#sandbox/state/sessions.ts'
import { framePath, sendFramePage } from './frame-page.ts'

export type Stage = Awaited<ReturnType<typeof openStage>>

/** Where one tab's preview is served: a port, so that its storage is its own, and a sandbox in memory. */
export async function openStage({ games, encoding, scale }: GamesOptions, studioOrigin: string) {
  let skew = 0
  const now = () => Date.now() + skew
  const sandbox = await openSandbox([], { games, encoding, scale, now })
  let site: Handler | undefined
  let ownGames: Gateway | undefined
  const { port, close } = await listen((request, response) => {
    if (!isSameMachine(request)) return sendText(response, 403, 'Only for this machine')
    if (request.url === framePath) {
      return sendFramePage(response, `frame-src 'self'; frame-ancestors ${studioOrigin}`)
    }
    return site ? site(request, response) : sendText(response, 503, 'Nothing to show yet')
  })
  const play = sandboxHandler(sandbox)

  return {
    port,
    studioOrigin,
    now,
    sandbox,
    backEnd: { gateway: play, sandbox: play },
    /** Gives the sandbox this brand's settings and time, and takes them back if `work` fails. */
    async change<Result>(brand: Brand, work: () => Promise<Result>): Promise<Result> {
      const { merchants } = sandbox.state
      const before = { skew, merchants: { ...merchants } }
      skew = brand.at === undefined ? 0 : brand.at - Date.now()
      Object.assign(merchants, merchantsOf([brand]))
      return work().catch((error) => {
        skew = before.skew
        Object.assign(merchants, before.merchants)
        throw error
      })
    },
    async visitor(brand: Brand, viewer: PreviewRequest['viewer']): Promise<Visitor> {
      if (viewer === 'guest') return { skew }
      const { merchantCode } = brand.public
      await seedMerchant(sandbox.state, merchantCode)
      const {
        id,
        username: userName,
        type,
      } = present(memberByName(sandbox.state, merchantCode, logins.member.username))
      const token = openSession(sandbox.state, id)
      return { skew, session: { token, merchantCode, userName, type } }
    },
    /** The brand's own games. Absent while its platform is unsaved or does not answer. */
    ownGames: () => ownGames,
    serve(handler: Handler, gateway?: Gateway): void {
      site = handler
      ownGames = gateway
    },
    async close(): Promise<void> {
      await close()
      sandbox.close()
    },
  }
}
