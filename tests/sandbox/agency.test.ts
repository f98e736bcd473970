import { expect, test } from 'vitest'
import { answerContract, getContract, listWaitingContracts } from '#core/gateway/contracts.ts'
import { getReferral, getTeamFigures, listDownline } from '#core/gateway/team.ts'
import { post } from '#sandbox/state/ledger.ts'
import { addMember, memberByName } from '#sandbox/state/members.ts'
import { openHarness } from './harness.ts'

test('team figures are the sums of real ledgers, by period and at any depth', async () => {
  const { signIn, state } = openHarness()
  const agent = await signIn('agent1')
  const before = await getTeamFigures(agent, 1)
  expect(before).toMatchObject({ members: 5, newMembers: 1, activeMembers: 3, turnover: 42_700 })
  expect(await getTeamFigures(agent, 30)).toMatchObject({ activeMembers: 5, turnover: 69_700 })

  const referrer = memberByName(state, 'acme', 'sample4').id
  const member = addMember(state, { merchant: 'acme', username: 'friend', type: 0, referrer })
  post(state, { member, kind: 'deposit', amount: 900, reference: 'in' })
  post(state, { member, kind: 'bet', amount: -250, reference: 'out' })
  expect(await getTeamFigures(agent, 1)).toEqual({
    members: 6,
    newMembers: 2,
    activeMembers: 4,
    deposits: before.deposits + 900,
    turnover: before.turnover + 250,
    payouts: before.payouts,
  })
  const page = await listDownline(agent, { days: 1, pageNo: 2, pageSize: 3 })
  expect(page).toMatchObject({ pages: 2, total: 6 })
  expect(page.items[0]).toMatchObject({ id: 'friend', depth: 3, turnover: 250 })
  expect(await getReferral(agent)).toEqual({ code: 'agent1', invited: 4 })
})

test('a contract takes one answer, which may be repeated but not changed', async () => {
  const { signIn, clock } = openHarness()
  const agent = await signIn('agent1')
  const { id, tiers } = await getContract(agent, 'salary')
  expect(tiers[0]).toEqual({ turnover: 20_000, activeMembers: 1, rate: 0.005 })
  expect(await listWaitingContracts(agent)).toEqual(['salary', 'dividend', 'hourly'])
  await answerContract(agent, id, true)
  await answerContract(agent, id, true)
  for (const wrong of [id, 'other']) {
    await expect(answerContract(agent, wrong, false)).rejects.toMatchObject({
      code: 'contract.closed',
    })
  }
  expect(await getContract(agent, 'salary')).toMatchObject({
    status: 'accepted',
    answered: clock.time,
  })
  expect(await listWaitingContracts(agent)).toEqual(['dividend', 'hourly'])
})

test('a member has a referral code, but no team or contracts', async () => {
  const member = await openHarness().signIn()
  expect(await getReferral(member)).toEqual({ code: 'member1', invited: 0 })
  for (const call of [
    () => getTeamFigures(member, 7),
    () => listDownline(member, { days: 7, pageNo: 1, pageSize: 5 }),
    () => listWaitingContracts(member),
    () => getContract(member, 'hourly'),
    () => answerContract(member, 'hourly', true),
  ]) {
    await expect(call()).rejects.toMatchObject({ code: 'session.forbidden' })
  }
})
