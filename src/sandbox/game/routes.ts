import { type Context, Hono } from 'hono'
import { findLanguage, type Language } from '#contract/locales.ts'
import { gameById } from '#sandbox/catalogue/catalogue.ts'
import { sendDocument, sendFile } from '#sandbox/content/document.ts'
import { wording } from '#sandbox/content/wording.ts'
import { numbersOf } from '#sandbox/merchant.ts'
import { Refusal } from '#sandbox/refusal.ts'
import type { State } from '#sandbox/state/state.ts'
import { redeemTicket } from '#sandbox/state/tickets.ts'
import { purseOf } from './purse.ts'
import { playRound } from './rounds.ts'
import { gameSessionOf, openGameSession } from './sessions.ts'
import { endedView, gameRoot, gameView } from './view.ts'

const stylesheet = `${gameRoot}/game.css`

/** A spent ticket no longer says which language its player reads. */
function browserLanguage(c: Context): Language {
  return findLanguage(c.req.header('accept-language')?.split(/[-,;]/, 1)[0] ?? '') ?? 'en'
}

/** Without its origin, so that the game can never send anyone to another site. */
function homeOf(backUrl: string | null): string | undefined {
  const url = URL.parse(backUrl ?? '', 'http://site.invalid')
  return url?.pathname.startsWith('/m/') ? url.pathname + url.search : undefined
}

function openGame(state: State, c: Context) {
  const ticket = redeemTicket(state, c.req.query('ticket') ?? '')
  const game = ticket && gameById(state.catalogue, ticket.game)
  const words = wording('game', ticket?.language ?? browserLanguage(c))
  const page = { language: words.language, stylesheet }
  if (!ticket || !game) {
    return sendDocument(c, { ...page, title: words.say('playMoney'), body: endedView(words) }, 410)
  }
  const merchant = state.merchant(ticket.member.merchant)
  const { currency, timeZone } = merchant
  const numbers = numbersOf(merchant, words.language)
  const purse = purseOf(state, ticket.member.id, game.id)
  const token = openGameSession(state, ticket)
  const body = gameView(
    { game, token, currency, numbers, timeZone, purse, home: homeOf(ticket.backUrl) },
    words,
  )
  return sendDocument(c, { ...page, title: game.name, body })
}

async function spin(state: State, c: Context) {
  const body: { id?: unknown; stake?: unknown } | null = await c.req.json().catch(() => null)
  // After the wait for the body, so that a logout during it counts.
  const session = gameSessionOf(state, c.req.header('authorization')?.replace(/^Bearer /, '') ?? '')
  if (!session) throw new Refusal('game.ended', 'The game session has ended.', { status: 401 })
  const { id, stake } = body ?? {}
  if (typeof id !== 'string' || !/^[\w-]{1,64}$/.test(id) || typeof stake !== 'number') {
    const message = 'Send JSON with "id" (up to 64 letters and digits) and "stake" (minor units).'
    throw new Refusal('game.round.invalid', message)
  }
  return c.json({ success: true, value: playRound(state, session, id, stake) })
}

/** The playable game, on full paths. */
export function gameRoutes(state: State): Hono {
  const app = new Hono()
  for (const file of ['client.js', 'game.css', 'machine.css', 'pay-table.css', 'controls.css']) {
    app.get(`${gameRoot}/${file}`, sendFile(new URL(file, import.meta.url)))
  }
  return app
    .get(`${gameRoot}/`, (c) => openGame(state, c))
    .post(`${gameRoot}/rounds`, (c) => spin(state, c))
}
