import { randomUUID } from 'node:crypto'
import { post } from '#sandbox/state/ledger.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { expect, test } from './fixtures.ts'

const path = '/m/transaction/record/'

/** A day of rewards, transfers and withdrawals, of which one is rejected and one cancelled. */
async function haveADay({ page, site, sandbox }) {
  await site.open('breeze', path, { as: 'member' })
  const { merchantCode, token } = await page.evaluate(() =>
    JSON.parse(sessionStorage.MC_SESSION_INFO),
  )
  async function send(to, data) {
    const headers = {
      Merchant: merchantCode,
      Authorization: token,
      'Idempotency-Key': randomUUID(),
    }
    const answer = await page.request.post(site.url('breeze', `/wps/${to}`), { headers, data })
    expect(answer.ok(), await answer.text()).toBe(true)
    return (await answer.json()).value
  }
  const member = memberByName(sandbox.state, merchantCode, 'member1').id
  post(sandbox.state, { member, amount: 2000, kind: 'reward', reference: 'reward:chest' })
  post(sandbox.state, { member, amount: 2000, kind: 'bonus', reference: 'promotion:102' })
  await send('wallets/transfer', { provider: 'JL', direction: 'toProvider', amount: '40' })
  post(sandbox.state, {
    member,
    amount: 1500,
    kind: 'transfer',
    reference: 'transfer:1:NEW_LOTTO_VN',
  })
  const bank = { kind: 'bank', institution: 'First Bank', holder: 'A Player', number: '12345678' }
  const account = String((await send('cashier/accounts', bank)).id)
  for (const amount of ['100', '200', '7']) await send('cashier/withdrawals', { account, amount })
  await page.request.post(site.url('breeze', '/sandbox/withdrawals/1/reject'))
  await send('cashier/withdrawals/cancel', { id: '2' })
}

test('each row says what it was, and totals leave out what was undone', async ({
  page,
  site,
  sandbox,
}) => {
  await haveADay({ page, site, sandbox })
  await page.reload()
  const main = page.getByRole('main')
  await expect(main.locator('li strong')).toHaveText([
    'Withdrawal returned',
    'Withdrawal returned',
    'Withdrawal Pending',
    'Withdrawal Cancelled',
    'Withdrawal Failed',
    'Transfer from NEW Lotto VN',
    'Transfer to JL',
    'Spins on Us',
    'Member’s chest',
    'Opening balance',
  ])
  await expect(main.locator('dd')).toHaveText(['+€1,008.00', '€7.00', '€1,040.00', '-€25.00'])
  await main.getByRole('button', { name: 'Withdrawal', exact: true }).click()
  await expect(main.locator('dd')).toHaveText(['-€7.00', '€7.00', '€0.00'])
  await main.getByRole('button', { name: 'Transfer', exact: true }).click()
  await expect(main.locator('dd')).toHaveText(['-€25.00', '€0.00', '€0.00', '-€25.00'])
})

test('where a platform counts refunds and transfers as income, only the net shows', async ({
  page,
  site,
  sandbox,
}) => {
  await haveADay({ page, site, sandbox })
  await page.route('**/wps/records/transactions?*', async (route) => {
    const json = await (await route.fetch()).json()
    const items = json.value.items.map(({ title, providerName, status, ...released }) => released)
    const value = { ...json.value, items, totals: { in: '1355', out: '347' } }
    await route.fulfill({ json: { ...json, value } })
  })
  await page.reload()
  const main = page.getByRole('main')
  await expect(main.locator('dd')).toHaveText(['+€1,008.00'])
  await expect(main.locator('li strong')).toContainText(['returned', 'Transfer', 'Reward', 'Other'])
  await main.getByRole('button', { name: 'Transfer', exact: true }).click()
  await expect(main.locator('li')).toHaveCount(2)
  await expect(main.locator('dd')).toHaveCount(1)
})
