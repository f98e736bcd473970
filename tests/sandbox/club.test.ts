import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import {
  claimReward,
  getLeaderboard,
  getMall,
  listRewards,
  listTiers,
  redeemPoints,
} from '#gateway/club.ts'
import { countUnread, deleteMessage, listMessages, markRead } from '#gateway/inbox.ts'
import { takeBreak } from '#gateway/safer.ts'
import {
  closeOtherSessions,
  getSecurity,
  sendMobileCode,
  setEmail,
  setMobile,
  setPaymentPassword,
} from '#gateway/security.ts'
import { getBalance } from '#gateway/session.ts'
import { post } from '#sandbox/state/ledger.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { readOutbox } from '#sandbox/state/outbox.ts'
import { addTrialPlayer } from '#sandbox/state/trial.ts'
import { openHarness } from './harness.ts'

const password = 'Sandbox123'
const codeOf = (call) =>
  call.then(
    () => 'accepted',
    ({ code }) => code,
  )

async function open() {
  const harness = openHarness()
  const player = await harness.signIn()
  return { ...harness, player, id: memberByName(harness.state, 'acme', 'member1').id }
}

test('a reward pays once, whatever the key, and only when earned', async () => {
  const { player } = await open()
  const before = await getBalance(player)
  const key = randomUUID()
  const claims = [key, key, randomUUID()].map((each) => codeOf(claimReward(player, 'chest', each)))
  expect(await Promise.all(claims)).toEqual(['accepted', 'accepted', 'reward.unavailable'])
  expect(await codeOf(claimReward(player, 'tier1', randomUUID()))).toBe('reward.unavailable')
  expect(await getBalance(player)).toBe(before + 2000)
  expect((await listRewards(player, 'centre'))[0].status).toBe('claimed')
})

test('stakes earn tiers and points, and points cannot be overspent', async () => {
  const { player, state, id, gateway } = await open()
  post(state, { member: id, amount: -1000, kind: 'bet', reference: 'b' })
  const statuses = async (client) =>
    (await listTiers(client)).slice(0, 3).map(({ reward }) => reward?.status)
  expect(await statuses(player)).toEqual([undefined, 'ready', 'locked'])
  expect(await statuses(gateway())).toEqual([undefined, 'locked', 'locked'])
  const tries = [1, 2].map(() => codeOf(redeemPoints(player, 'coins', randomUUID())))
  expect((await Promise.all(tries)).sort()).toEqual(['accepted', 'points.insufficient'])
  expect(await getMall(player)).toMatchObject({ points: 110, orders: [{ amount: 600 }] })
})

test('an excluded player is offered nothing', async () => {
  const { player } = await open()
  await takeBreak(player, { kind: 'exclusion', length: 6 })
  expect([await listRewards(player, 'centre'), (await getMall(player)).items]).toEqual([[], []])
  expect(await codeOf(claimReward(player, 'chest', randomUUID()))).toBe('reward.unavailable')
  expect(await codeOf(redeemPoints(player, 'coin', randomUUID()))).toBe('reward.unavailable')
})

test('the leaderboard masks names, marks the caller and keeps to its period', async () => {
  const { player, state, id, clock } = await open()
  state.db.run("INSERT INTO rounds VALUES ('r', ?, '1', 10, 9000000, '[]', ?)", id, clock.time)
  const { places, simulated } = await getLeaderboard(player, 1)
  expect([places[0], simulated]).toEqual([
    { place: 1, name: 'me•••', amount: 9e6, own: true },
    true,
  ])
  clock.time += 86_400_000
  expect((await getLeaderboard(player, 1)).places.some(({ own }) => own)).toBe(false)
})

test('a trial player’s wins are not ranked with the members’', async () => {
  const { player, state, clock } = await open()
  const trial = addTrialPlayer(state, 'acme')
  const before = await getLeaderboard(player, 1)
  state.db.run("INSERT INTO rounds VALUES ('r', ?, '1', 10, 9000000, '[]', ?)", trial, clock.time)
  expect(await getLeaderboard(player, 1)).toEqual(before)
})

test('messages are read and deleted only by their owner', async () => {
  const { player, signIn } = await open()
  const [{ id }] = (await listMessages(player, 1, 15)).items
  const other = await signIn('agent1')
  await Promise.all([markRead(other, id), deleteMessage(other, id)])
  expect(await countUnread(player)).toBe(1)
  await markRead(player, id)
  expect(await countUnread(player)).toBe(0)
  await deleteMessage(player, id)
  expect((await listMessages(player, 1, 15)).total).toBe(0)
})

test('protection changes need the password, and finish missions', async () => {
  const { player, state, signIn } = await open()
  await setPaymentPassword(player, { password, paymentPassword: '012345' })
  const phone = { dialingCode: '63', number: '9171234567' }
  await sendMobileCode(player, phone)
  const [code] = readOutbox(state)[0].text.match(/\d{6}/)
  await setMobile(player, phone, { password, code })
  await signIn()
  expect(await getSecurity(player)).toMatchObject({
    hasPaymentPassword: true,
    mobile: '+63•••567',
    otherSessions: 1,
  })
  await closeOtherSessions(player)
  expect((await getSecurity(player)).otherSessions).toBe(0)
  const missions = await listRewards(player, 'missions')
  expect(missions.map(({ status }) => status)).toEqual(['ready', 'ready', 'ready', 'locked'])
})

test('five wrong passwords lock changes for 15 minutes', async () => {
  const { player, clock } = await open()
  const change = (password) => codeOf(setEmail(player, { password, email: 'a@example.com' }))
  const wrong = await Promise.all(Array.from({ length: 6 }, () => change('guess')))
  expect(wrong.filter((code) => code === 'security.password.wrong')).toHaveLength(5)
  expect(await change(password)).toBe('security.locked')
  clock.time += 15 * 60_000
  expect(await change(password)).toBe('accepted')
})
