import { randomUUID } from 'node:crypto'
import { operations } from '#sandbox/http/document.ts'
import { readOutbox } from '#sandbox/state/outbox.ts'

const origin = 'http://sandbox.test'

/** Calls by operation id and without the client, so that what is on the wire can be compared. */
export function wire(sandbox, merchant, token = '') {
  const page = (path, init) => sandbox.fetch(new Request(origin + path, init))

  /** The envelope, refusal or not. */
  async function send(id, { query, body, headers } = {}) {
    const { method, path, requestBody } = operations.find(({ operationId }) => operationId === id)
    const isJson = !requestBody || 'application/json' in requestBody.content
    const response = await page(`${path}?${new URLSearchParams(query)}`, {
      method,
      headers: { merchant, authorization: token, 'idempotency-key': randomUUID(), ...headers },
      body: requestBody && (isJson ? JSON.stringify(body) : new URLSearchParams(body)),
    })
    return response.json()
  }

  /** The value. `input` is the body if the operation takes one, and else the query. */
  async function call(id, input, headers) {
    const { requestBody } = operations.find(({ operationId }) => operationId === id)
    const answer = await send(id, { [requestBody ? 'body' : 'query']: input, headers })
    if (!answer.success) throw new Error(`${id}: ${answer.message}`)
    return answer.value
  }

  return { sandbox, merchant, token, page, send, call }
}

/** Opens the game, and gives the token that plays its rounds. */
async function openGameSession({ call, page }, nodeId) {
  const { gameUrl } = await call('launchGame', { nodeId, gameCode: 'lobby' })
  return /token&quot;:&quot;([\w-]+)/.exec(await (await page(gameUrl)).text())[1]
}

export const usedKey = 'a-key-that-has-been-used'
export const usedTransfer = (provider) => ({ provider, direction: 'toProvider', amount: '12.50' })
export const picture = `data:image/png;base64,${Buffer.from('\x89PNG\r\n\x1a\n', 'latin1').toString('base64')}`

/** A signed-in member does a bit of everything that the sandbox stores. */
export async function live(player, password) {
  const { call, page, sandbox } = player
  const post = (path, body, headers) => page(path, { method: 'POST', body, headers })
  const [game, other] = sandbox.state.catalogue.games.map(({ id }) => id)

  await call('joinPromotion', { promotionId: 'R101' })
  const deposit = (amount) => call('openDeposit', { method: 'bank', amount, returnUrl: '/m/' })
  await post((await deposit('250')).payUrl, 'ending=paid')
  await post((await deposit('30')).payUrl, 'ending=failed')
  await deposit('40')
  await call('claimPromotion', { promotionId: 'R101' })
  await call('claimReward', { id: 'chest' })
  await call('redeemPoints', { id: 'coin' })
  const { providers } = await call('wallets')
  await call('transfer', usedTransfer(providers[0].code), { 'idempotency-key': usedKey })

  const bank = { kind: 'bank', institution: 'First Bank', holder: 'Mai Trần', number: '0012345678' }
  const account = String((await call('addPayoutAccount', bank)).id)
  for (const amount of ['20', '25']) await call('withdraw', { account, amount })
  await call('cancelWithdrawal', { id: String((await call('withdrawals'))[0].id) })

  const authorization = `Bearer ${await openGameSession(player, game)}`
  for (const id of 'abcde') {
    await post('/sandbox/game/rounds', JSON.stringify({ id, stake: 500 }), { authorization })
  }
  await call('addFavourite', { nodeId: game })
  await call('addRecentGame', { nodeId: other, clientType: 2 })

  await call('setLimit', { kind: 'deposit', period: 'week', value: '500' })
  await call('setLimit', { kind: 'deposit', period: 'week', value: '900' })
  await call('setRealityCheck', { minutes: 30 })
  await call('playSession')

  const phone = { mobileNum: '9171234567', countryDialingCode: '63' }
  await call('sendMobileCode', phone)
  const [verificationCode] = /\d{6}/.exec(readOutbox(sandbox.state)[0].text)
  await call('setMobile', { ...phone, password, verificationCode })
  await call('setEmail', { password, email: 'mai@example.com' })
  await call('setPaymentPassword', { password, paymentPassword: '135790' })
  await call('submitIdentity', { document: 'passport', pictures: [picture] })
  await call('setHeadIcon', { headIcon: 'rocket' })
  const [message] = (await call('inboxList', { pageNo: 1, pageSize: 1 })).list
  await call('readMessage', { id: String(message.id) })
  await call('markAnnouncementRead', { announcementId: '201', read: true })
  await call('setChatFocus', { anchorId: 'slots', focus: true })
}
