import { type Context, Hono } from 'hono'
import { html } from 'hono/html'
import { prizeArt } from '#sandbox/art/addresses.ts'
import { sendDocument, sendFile } from '#sandbox/content/document.ts'
import { wording } from '#sandbox/content/wording.ts'
import { moneyText } from '#sandbox/merchant.ts'
import { memberById } from '#sandbox/state/members.ts'
import type { State } from '#sandbox/state/state.ts'
import { endingsOf, endPayment, type Payment, paymentsBy, payRoot } from './payments.ts'

const stylesheet = `${payRoot}/pay.css`
const endings = ['paid', 'failed', 'cancelled', 'expired'] as const

const wayBack = ({ returnPath, id }: Payment) => `${returnPath}?deposit=${id}`

function paymentPage(state: State, c: Context, payment: Payment) {
  const { say, language } = wording('pay', payment.language)
  const merchant = state.merchant(memberById(state, payment.member)?.merchant ?? '')
  const { name } = merchant
  const amount = moneyText(merchant, language, payment.amount)
  const choices = endingsOf(payment).map(
    (ending) =>
      html`<button name="ending" value="${ending}">${say(payment.status === 'expired' ? 'late' : ending)}</button>`,
  )
  const body = html`<main>
    <img src="${prizeArt('chip')}" alt="" width="88" height="88">
    <h1>${say('title')}</h1>
    <p>${say('to', { name })}</p>
    <strong>${amount}</strong>
    <p>${say(payment.status === 'pending' ? 'note' : 'over')}</p>
    ${choices.length > 0 && html`<form method="post">${choices}</form>`}
    <a href="${wayBack(payment)}">${say('back', { name })}</a>
  </main>`
  return sendDocument(c, { title: say('title'), language, stylesheet, body })
}

/** Stands in for a payment provider, and for a bank's app. It asks for no details and moves play money. */
export function cashierPages(state: State): Hono {
  return new Hono()
    .get(stylesheet, sendFile(new URL('pay.css', import.meta.url)))
    .get(`${payRoot}/:ticket`, (c) => {
      const [payment] = paymentsBy(state, 'ticket', c.req.param('ticket'))
      return payment ? paymentPage(state, c, payment) : c.notFound()
    })
    .post(`${payRoot}/:ticket`, async (c) => {
      const chosen = new URLSearchParams(await c.req.text()).get('ending')
      const ending = endings.find((each) => each === chosen)
      if (!ending) return c.text(`"ending" must be one of ${endings.join(', ')}.`, 400)
      const payment = endPayment(state, c.req.param('ticket'), ending)
      return payment ? c.redirect(wayBack(payment), 303) : c.notFound()
    })
}
