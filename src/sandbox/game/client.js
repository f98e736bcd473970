// @ts-check
// Served as it is, so it is JavaScript. It only shows rounds: the server decides them.

/** @typedef {{ balance: number, held: number, elsewhere: number }} Purse */
/** @typedef {Purse & { stops: number[], stake: number, win: number }} Result */

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id))
const game = part('game')
const strips = /** @type {HTMLElement[]} */ ([...game.querySelectorAll('.strip')])

/** @type {Purse & { token: string, marks: string, pattern: string, timeZone?: string, digits: number, stakes: number[], words: Record<string, string> }} */
const setup = JSON.parse(game.dataset.setup ?? '')
const { marks, pattern, digits, stakes, words } = setup

const format = new Intl.NumberFormat(marks, {
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
})
/** In Arabic a left-to-right mark keeps the sign of "US$" with its letters. */
const money = (minor = 0) =>
  pattern.replace('#', format.format(minor / 10 ** digits)).replace(/^\u200f.*\p{Sc}/u, '$&\u200e')
const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: 'medium',
  timeStyle: 'short',
  calendar: 'gregory',
  timeZone: setup.timeZone,
})
const calm = matchMedia('(prefers-reduced-motion: reduce)')
const pause = (/** @type {number} */ ms) =>
  new Promise((done) => setTimeout(done, calm.matches ? 0 : ms))

/** @type {Record<string, string>} */
const refusals = {
  'wallet.insufficient': 'funds',
  'game.ended': 'ended',
  'safer.limit.loss': 'limit',
  'safer.limit.time': 'time',
  'safer.timeout': 'away',
  'safer.excluded': 'away',
}

/** @type {Purse} */
let purse = setup
let level = 0
/** Kept until the server answers, so that trying again cannot charge twice. */
let roundId = ''
/** When the last refusal ends, if it does. */
let until = 0

const isLocked = () => ['spinning', 'ended', 'time', 'away'].includes(game.dataset.state ?? '')

function render() {
  part('balance').textContent = money(purse.balance)
  part('stake').textContent = money(stakes[level])
  const fixed = isLocked() || roundId !== ''
  // Not `disabled`, which would drop the keyboard's focus on every spin.
  part('spin').setAttribute('aria-disabled', String(isLocked()))
  part('lower').setAttribute('aria-disabled', String(fixed || level === 0))
  part('raise').setAttribute('aria-disabled', String(fixed || level === stakes.length - 1))
}

function show(/** @type {string} */ state, amount = 0) {
  game.dataset.state = state
  const text = words[state]?.replace('{{amount}}', () => money(amount)) ?? ''
  const end = until && words.until?.replace('{{time}}', () => dates.format(until))
  part('status').textContent = end ? `${text} ${end}` : text
  until = 0
  render()
}

/** @returns {Promise<Result | string>} The result, or the state that says why there is none. */
async function requestRound() {
  // `randomUUID` is missing on plain HTTP, which is how a phone reaches a preview.
  roundId ||= crypto.getRandomValues(new Uint32Array(4)).join('-')
  try {
    const response = await fetch('rounds', {
      method: 'POST',
      headers: { authorization: `Bearer ${setup.token}`, 'content-type': 'application/json' },
      body: JSON.stringify({ id: roundId, stake: stakes[level] }),
      signal: AbortSignal.timeout(10_000),
    })
    const { value, errorCode } = await response.json()
    if (response.status >= 500) return 'unanswered'
    roundId = ''
    until = value?.until ?? 0
    return response.ok ? value : (refusals[errorCode] ?? 'unavailable')
  } catch {
    return 'unanswered'
  }
}

/** At an even pace whatever the result: a slow last reel would stage a near miss. */
async function land(/** @type {number[]} */ stops) {
  for (const [reel, strip] of strips.entries()) {
    if (reel in stops) strip.style.setProperty('--stop', String(stops[reel]))
    strip.dataset.motion = 'landing'
    await pause(260)
  }
  await pause(200)
}

/** Tells the site when a round begins and when the game is at rest. It carries nothing else, so any parent may hear it. */
const tell = (/** @type {string} */ event) => parent.postMessage({ type: `lobbykit:${event}` }, '*')

async function spin() {
  tell('round')
  show('spinning')
  for (const strip of strips) strip.dataset.motion = 'turning'
  const [result] = await Promise.all([requestRound(), pause(500)])
  if (typeof result === 'string') {
    for (const strip of strips) delete strip.dataset.motion
    tell('balance')
    return result === 'funds' && purse.elsewhere ? show('elsewhere', purse.elsewhere) : show(result)
  }
  await land(result.stops)
  purse = result
  show(result.win > result.stake ? 'won' : 'lost', result.win)
  tell('balance')
}

function onPress(/** @type {string} */ id, /** @type {() => unknown} */ act) {
  part(id).addEventListener('click', () => {
    if (part(id).getAttribute('aria-disabled') === 'true') return
    act()
    render()
  })
}

onPress('spin', spin)
onPress('lower', () => level--)
onPress('raise', () => level++)
if (purse.held) show('held', purse.held)
render()
tell('balance')
