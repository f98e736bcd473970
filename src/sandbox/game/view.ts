import { html } from 'hono/html'
import { findLanguage } from '#contract/locales.ts'
import { minorDigits, type NumberStyle, numberFormatOf } from '#contract/money.ts'
import { type Motif, prizeArt } from '#sandbox/art/addresses.ts'
import type { CatalogueGame } from '#sandbox/catalogue/catalogue.ts'
import type { Markup } from '#sandbox/content/document.ts'
import type { Wording } from '#sandbox/content/wording.ts'
import { stakesFor } from './admission.ts'
import type { Purse } from './purse.ts'
import { pairPays, returnToPlayer, strips, triplePays } from './reels.ts'
import { symbolsOf } from './symbols.ts'

export const gameRoot = '/sandbox/game'

interface Table {
  game: CatalogueGame
  token: string
  currency: string
  numbers: NumberStyle
  timeZone?: string
  purse: Purse
  /** Where the Home button leads. There is none without it. */
  home?: string
}

const rtp = returnToPlayer()
const messages = [
  'spinning',
  'won',
  'lost',
  'funds',
  'held',
  'elsewhere',
  'ended',
  'unavailable',
  'unanswered',
  'limit',
  'time',
  'until',
  'away',
]

const symbol = (motif: Motif | undefined, alt = '') =>
  motif && html`<img src="${prizeArt(motif)}" alt="${alt}" width="96" height="96">`

/** From one before the first stop to well past the last, so that a turning reel shows no gap. */
function reel(strip: number[], symbols: Motif[]): Markup {
  const cells = [...strip.slice(-1), ...strip, ...strip.slice(0, 7)]
  return html`<div class="reel"><div class="strip">${cells.map((rank) => symbol(symbols[rank]))}</div></div>`
}

function payTable(symbols: Motif[], { say }: Wording, { marks }: NumberStyle): Markup {
  const percent = numberFormatOf(marks, { style: 'percent', maximumFractionDigits: 3 })
  return html`<section class="pays" aria-label="${say('payTable')}">
    <ul>
      ${symbols.map(
        (motif, rank) =>
          html`<li><span>${symbol(motif, say('triple', { rank: String(rank + 1) }))}${symbol(motif)}${symbol(motif)}</span><b>${triplePays[rank]}×</b></li>`,
      )}
      <li class="pair">${say('pair')} <b>${pairPays}×</b></li>
    </ul>
    <p>${say('rules')} ${say('rtp', { rtp: percent.format(rtp) })}</p>
  </section>`
}

/** The site's wallet, in the language of the page that the player came from. */
function walletBeside(home: string): string {
  const [, folder = ''] = /^\/m\/([\w-]+)\/\w/.exec(home) ?? []
  return findLanguage(folder) ? `/m/${folder}/wallet/` : '/m/wallet/'
}

export function gameView(table: Table, words: Wording): Markup {
  const { game, token, currency, numbers, timeZone, purse, home } = table
  const { say } = words
  const symbols = symbolsOf(game)
  const setup = {
    token,
    marks: numbers.marks,
    pattern: numbers.money.plain,
    timeZone,
    ...purse,
    digits: minorDigits(currency),
    stakes: stakesFor(currency),
    words: Object.fromEntries(messages.map((key) => [key, say(key)])),
  }
  return html`<img class="backdrop" src="${game.image}" alt="">
  <main id="game" data-setup="${JSON.stringify(setup)}">
    <header>
      <img src="${game.image}" alt="" width="72" height="96">
      <div><h1>${game.name}</h1><p class="label">${say('playMoney')}</p></div>
      ${home && html`<a class="home" href="${home}">${say('home')}</a>`}
    </header>
    <div class="stage" aria-hidden="true">
      <div class="machine"><div class="reels">${strips.map((strip) => reel(strip, symbols))}</div></div>
    </div>
    <div class="notes">
      <p id="status" role="status">${say('ready')}</p>
      ${home && html`<a class="home wallet" href="${walletBeside(home)}">${say('wallet')}</a>`}
    </div>
    ${payTable(symbols, words, numbers)}
    <div class="controls">
      <p class="balance"><small>${say('balance')}</small> <b id="balance" data-testid="game-balance"></b></p>
      <div class="stake" role="group" aria-label="${say('stake')}">
        <button id="lower" type="button" aria-label="${say('lower')}">−</button>
        <p><small>${say('stake')}</small> <b id="stake" aria-live="polite"></b></p>
        <button id="raise" type="button" aria-label="${say('raise')}">+</button>
      </div>
      <button id="spin" type="button" data-testid="spin" aria-disabled="true">${say('spin')}</button>
    </div>
  </main>
  <script type="module" src="${gameRoot}/client.js"></script>`
}

export function endedView({ say }: Wording): Markup {
  return html`<main class="ended">${symbol('ticket')}<h1>${say('ended')}</h1></main>`
}
