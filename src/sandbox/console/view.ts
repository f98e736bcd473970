import { html } from 'hono/html'
import { toDecimal } from '#contract/money.ts'
import { endingsOf, paymentsBy, payRoot } from '#sandbox/cashier/payments.ts'
import { withdrawalsBy } from '#sandbox/cashier/payouts.ts'
import type { Markup } from '#sandbox/content/document.ts'
import { everyMerchant } from '#sandbox/state/faults.ts'
import { memberById } from '#sandbox/state/members.ts'
import { readOutbox } from '#sandbox/state/outbox.ts'
import { seededAccounts } from '#sandbox/state/seed.ts'
import type { State } from '#sandbox/state/state.ts'
import { accountsPath } from './accounts-page.ts'
import { faultForm } from './fault-form.ts'

function accounts(): Markup {
  const rows = seededAccounts.map(
    ({ username, password, type }) =>
      html`<tr><td><code>${username}</code></td><td><code>${password}</code></td><td>${type === 0 ? 'Member' : 'Agent'}</td></tr>`,
  )
  return html`<table><tr><th>Username</th><th>Password</th><th>Role</th></tr>${rows}</table>`
}

function withLinks(text: string): (Markup | string)[] {
  const parts = text.split(/(https?:\/\/\S+)/)
  return parts.map((part, index) => (index % 2 ? html`<a href="${part}">${part}</a>` : part))
}

function outbox(state: State): Markup {
  const messages = readOutbox(state).map(({ channel, to, merchant, subject, text, at }) => {
    const time = new Date(at).toISOString().slice(0, 19).replace('T', ' ')
    return html`<li>
      <b>${channel === 'sms' ? 'SMS' : 'E-mail'} to ${to}</b>
      <small>${merchant} · ${time} UTC</small>
      ${subject && html`<b>${subject}</b>`}<p>${withLinks(text)}</p>
    </li>`
  })
  if (messages.length > 0) return html`<ul>${messages}</ul>`
  return html`<p class="empty">No messages yet. SMS and e-mail appear here and are never sent.</p>`
}

function codes(state: State): Markup {
  const open = paymentsBy(state, 'kind', 'qr').filter((payment) => endingsOf(payment).length > 0)
  const items = open.slice(0, 10).map(({ member, amount, status, ticket }) => {
    const { username, merchant = '' } = memberById(state, member) ?? {}
    const { currency } = state.merchant(merchant)
    return html`<li>
      <span><b>${toDecimal(amount, currency)} ${currency}</b><small>${username} · ${merchant}</small></span>
      <a href="${payRoot}/${ticket}">${status === 'expired' ? 'Pay late' : 'Pay or expire'}</a>
    </li>`
  })
  return items.length > 0 ? html`<ul>${items}</ul>` : html`<p class="empty">None is unpaid.</p>`
}

function withdrawals(state: State): Markup {
  const items = withdrawalsBy(state, 'status', 'pending').map(({ id, member, amount }) => {
    const { username, merchant = '' } = memberById(state, member) ?? {}
    const { currency } = state.merchant(merchant)
    return html`<li>
      <span><b>${toDecimal(amount, currency)} ${currency}</b><small>${username} · ${merchant}</small></span>
      <form method="post" action="/sandbox/withdrawals/${id}/reject"><button>Reject</button></form>
    </li>`
  })
  return items.length > 0 ? html`<ul>${items}</ul>` : html`<p class="empty">None is pending.</p>`
}

function scopePanel(state: State, scope: string, open: boolean): Markup {
  const faults = state.faults.get(scope)
  const on =
    faults?.maintenance || faults?.regionBlock || faults?.latency || faults?.failures?.length
  const { name, currency } = state.merchant(scope)
  const title =
    scope === everyMerchant
      ? html`<b>All merchants</b>`
      : html`<b>${name}</b><small>${scope} · ${currency}</small>`
  return html`<details name="scope" ${open ? 'open' : ''}>
    <summary><span>${title}</span><span class="badge ${on ? 'on' : ''}">${on ? 'Faults on' : 'Normal'}</span></summary>
    ${faultForm(scope, faults)}
    ${scope === everyMerchant ? '' : html`<p><a href="/sandbox/sign-up/${encodeURIComponent(scope)}">Sign-up form</a> · <a href="${accountsPath(scope)}">Accounts</a></p>`}
  </details>`
}

export function consoleView(state: State, open: string | undefined, problem?: string): Markup {
  const { catalogue, db, faults, merchants } = state
  const seeded = db.all<{ code: string }>('SELECT code FROM merchants').map(({ code }) => code)
  const scopes = new Set([everyMerchant, ...Object.keys(merchants), ...seeded, ...faults.keys()])
  return html`<main>
    <header>
      <h1>Sandbox</h1>
      <p>A play-money gateway with ${catalogue.games.length} games from ${catalogue.providers.length} providers.</p>
    </header>
    ${problem && html`<p role="alert">${problem} Nothing was changed.</p>`}
    <section><h2>Accounts <small>The same for every merchant</small></h2>${accounts()}</section>
    <section>
      <h2>Merchants and faults <small>A restart clears faults</small></h2>
      ${[...scopes].map((scope) => scopePanel(state, scope, scope === open))}
    </section>
    <section id="codes"><h2>Deposits by code <small>The latest 10</small></h2>${codes(state)}</section>
    <section id="withdrawals">
      <h2>Withdrawals <small>Paid after five minutes</small></h2>
      ${withdrawals(state)}
    </section>
    <section id="outbox"><h2>Outbox <a href="/sandbox/">Refresh</a></h2>${outbox(state)}</section>
  </main>`
}
