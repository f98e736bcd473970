import { type Context, Hono } from 'hono'
import { html } from 'hono/html'
import type { Language } from '#contract/locales.ts'
import { prizeArt } from '#sandbox/art/addresses.ts'
import { sendDocument, sendFile } from '#sandbox/content/document.ts'
import { wording } from '#sandbox/content/wording.ts'
import { stylesheet } from '#sandbox/profile/outside.ts'
import { hashToken } from '#sandbox/state/secrets.ts'
import { memberOfSession } from '#sandbox/state/sessions.ts'
import type { State } from '#sandbox/state/state.ts'
import { chatRoot, readRoom, roomById } from './rooms.ts'

const LONGEST_LINE = 280

/** A pass opens one room, for as long as the session that launched it. */
function visitOf(state: State, c: Context) {
  const pass = state.db.get<{ session: string; room: string; language: Language; back: string }>(
    'SELECT session, room, language, back_url AS back FROM chat_passes WHERE hash = ?',
    hashToken(c.req.query('pass') ?? ''),
  )
  const member = pass && memberOfSession(state, pass.session)
  return pass && member && { ...pass, member }
}

function showRoom(state: State, c: Context) {
  const visit = visitOf(state, c)
  const { say, language } = wording('chat', visit?.language ?? 'en')
  if (!visit) {
    const body = html`<main class="note"><h1>${say('ended')}</h1></main>`
    return sendDocument(c, { title: say('ended'), language, stylesheet, body }, 410)
  }
  const { room, member, back } = visit
  const title = say(`${room}.name`)
  const lines = readRoom(state, member, room).map(
    (line) =>
      html`<p id="line-${line.id}" class="${line.member === member.id ? 'own' : ''}"><b>${line.name}</b><bdi>${line.text}</bdi></p>`,
  )
  const body = html`<header>
      <img src="${prizeArt(roomById(room).motif)}" alt="" width="44" height="44">
      <h1>${title}</h1>
      <a href="${back}">${say('leave')}</a>
    </header>
    <main class="room" tabindex="0">
      <div id="lines" role="log"><p><b>${say('host')}</b>${say('welcome')}</p>${lines}</div>
    </main>
    <footer><form method="post">
      <input name="text" aria-label="${say('message')}" placeholder="${say('message')}" maxlength="${LONGEST_LINE}" autocomplete="off" required>
      <button>${say('send')}</button>
    </form></footer>
    <script type="module" src="${chatRoot}/client.js"></script>`
  return sendDocument(c, { title, language, stylesheet, body })
}

async function write(state: State, c: Context) {
  const text = new URLSearchParams(await c.req.text()).get('text')?.trim() ?? ''
  const visit = visitOf(state, c)
  if (text.length > LONGEST_LINE) return c.text(`A line has at most ${LONGEST_LINE} letters.`, 400)
  if (visit && text) {
    state.db.run(
      'INSERT INTO chat_lines (merchant, room, member, text) VALUES (?, ?, ?, ?)',
      ...[visit.member.merchant, visit.room, visit.member.id, text],
    )
  }
  return c.redirect(`${chatRoot}/${new URL(c.req.url).search}`, 303)
}

export function roomPages(state: State): Hono {
  return new Hono()
    .get(`${chatRoot}/client.js`, sendFile(new URL('client.js', import.meta.url)))
    .get(`${chatRoot}/`, (c) => showRoom(state, c))
    .post(`${chatRoot}/`, (c) => write(state, c))
}
