import { expect, test } from 'vitest'
import { getChatUnread, launchChat, listRooms, setFollowed } from '#gateway/chat.ts'
import { listResources } from '#gateway/contacts.ts'
import { getAvatars, sendFeedback, setAvatar } from '#gateway/profile.ts'
import { getRank } from '#gateway/rank.ts'
import { logOut } from '#gateway/session.ts'
import { post } from '#sandbox/state/ledger.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { readOutbox } from '#sandbox/state/outbox.ts'
import { openHarness } from './harness.ts'

test('rank follows stakes, and progress is 1 at the top', async () => {
  const { signIn, state } = openHarness()
  const player = await signIn()
  const member = memberByName(state, 'acme', 'member1').id
  expect(await getRank(player)).toMatchObject({ level: 0, next: 'Bronze', progress: 0 })
  post(state, { member, kind: 'bet', amount: -2000, reference: 'a' })
  expect(await getRank(player)).toMatchObject({ level: 1, name: 'Bronze', progress: 0.25 })
  post(state, { member, kind: 'deposit', amount: 2e8, reference: 'b' })
  post(state, { member, kind: 'bet', amount: -2e8, reference: 'c' })
  expect(await getRank(player)).toMatchObject({ level: 9, next: undefined, progress: 1 })
})

test('an avatar must be one on offer, and feedback must fit its rules', async () => {
  const { signIn, state } = openHarness()
  const player = await signIn()
  await setAvatar(player, 'panda')
  await expect(setAvatar(player, 'yeti')).rejects.toMatchObject({ code: 'avatar.unknown' })
  expect((await getAvatars(player)).chosen).toBe('panda')

  const feedback = { topic: 'idea', comment: '🎰'.repeat(140) }
  await expect(
    sendFeedback(player, { ...feedback, pictures: ['data:image/png;base64,AAAA'] }),
  ).rejects.toMatchObject({ code: 'upload.type' })
  await sendFeedback(player, feedback)
  expect(readOutbox(state).map(({ text }) => text)).toEqual([feedback.comment])
})

test('two members talk in a room, whose address ends with the session', async () => {
  const { signIn, request } = openHarness()
  const [reader, writer] = [await signIn(), await signIn('agent1')]
  const frame = { backUrl: 'https://site.test/m/chat/?splash=0', title: 'Acme' }
  const mine = await launchChat(reader, 'slots', frame)
  await request(mine)
  await setFollowed(reader, 'slots', true)
  expect(await getChatUnread(reader)).toBe(0)

  const body = new URLSearchParams({ text: 'I <3 this' })
  await request(await launchChat(writer, 'slots', frame), { method: 'POST', body })
  expect(await getChatUnread(reader)).toBe(1)
  expect((await listRooms(reader, 'casino')).map(({ id }) => id)).toEqual(['slots', 'tables'])
  expect(await (await request(mine)).text()).toContain('I &lt;3 this')
  expect(await getChatUnread(reader)).toBe(0)

  await expect(launchChat(reader, 'attic', frame)).rejects.toMatchObject({
    code: 'chat.room.unknown',
  })
  await logOut(reader)
  expect((await request(mine)).status).toBe(410)
})

test('every link that the sandbox hands out leads somewhere', async () => {
  const { gateway, request } = openHarness()
  const links = await listResources(gateway())
  expect(links).toHaveLength(5)
  for (const { url } of links) expect((await request(url)).status, url).toBe(200)
})
