import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { getPost, listHelp, listNews, listPosts } from '#gateway/articles.ts'
import { getFeed, markNoticeRead } from '#gateway/feed.ts'
import { applyForReward, claimPromotion, joinPromotion, listOffers } from '#gateway/promotions.ts'
import { getBalance, getMember, startFreePlay } from '#gateway/session.ts'
import { post } from '#sandbox/state/ledger.ts'
import { openHarness } from './harness.ts'

const DAY = 86_400_000
const refused = (call, code) => expect(call).rejects.toMatchObject({ code })
const png = (size = 8) =>
  `data:image/png;base64,${Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex')], size).toString('base64')}`

async function asMember(options) {
  const harness = openHarness(options)
  const client = await harness.signIn()
  const member = Number((await getMember(client)).id)
  const move = (kind, amount, game) =>
    post(harness.state, { member, kind, amount, game, reference: randomUUID() })
  return {
    ...harness,
    client,
    member,
    move,
    gamesOf: (type) => harness.state.catalogue.games.filter((game) => game.type === type),
    offer: async (id) => (await listOffers(client)).find((offer) => offer.id === id),
    claim: (id, key = randomUUID()) => claimPromotion(client, `R${id}`, key),
    apply: (id, body) =>
      applyForReward(client, { promotionId: `R${id}`, pictures: [], remarks: '', ...body }),
  }
}

test('a gift pays what its wording says, once, however it is claimed', async () => {
  const { client, claim, offer } = await asMember()
  expect((await getFeed(client)).promotions[1].content).toContain('$20 ')
  const key = randomUUID()
  const results = await Promise.allSettled([claim(102, key), claim(102, key), claim(102)])
  expect(results.map((it) => it.value ?? it.reason.code)).toEqual([
    2000,
    2000,
    'promotion.repeated',
  ])
  expect(await getBalance(client)).toBe(102_000)
  expect(await offer('102')).toMatchObject({ step: 'done', promotionId: 'R102' })
})

test.each([
  [3000, 3000],
  [50_000, 10_000],
])('the welcome bonus matches a top-up of %i made after joining', async (deposit, bonus) => {
  const { client, claim, move, offer } = await asMember()
  move('deposit', 700)
  await refused(claim(101), 'promotion.closed')
  await joinPromotion(client, 'R101')
  expect((await offer('101')).step).toBe('wait')
  move('deposit', deposit)
  await joinPromotion(client, 'R101')
  expect(await claim(101)).toBe(bonus)
  await refused(joinPromotion(client, 'R102'), 'promotion.closed')
})

test('play counts different games of the right type, and a rebate last week’s tables', async () => {
  const { claim, move, gamesOf, clock } = await asMember()
  const [a, b, c] = gamesOf('FISH')
  for (const game of [a, a, b, gamesOf('LIVE')[0]]) move('bet', -10_000, game.id)
  await refused(claim(105), 'promotion.closed')
  move('bet', -1, c.id)
  expect(await claim(105)).toBe(1000)

  // The clock starts on a Tuesday.
  clock.time += 6 * DAY - 1
  await refused(claim(103), 'promotion.closed')
  clock.time += 1
  expect(await claim(103)).toBe(50)
  await refused(claim(103), 'promotion.repeated')
})

test('an application is held to every rule, reviewed, then paid', async () => {
  const { apply, claim, offer, clock } = await asMember()
  await refused(apply(104), 'promotion.incomplete')
  await refused(apply(107, { remarks: '  ' }), 'promotion.incomplete')
  await refused(apply(102, { remarks: 'x' }), 'promotion.closed')
  await refused(apply(104, { pictures: Array(4).fill(png()) }), 'upload.count')
  await refused(apply(104, { pictures: [png(5_242_881)] }), 'upload.size')
  await refused(
    apply(104, { pictures: [`data:image/png;base64,${btoa('GIF89a')}`] }),
    'upload.type',
  )
  await apply(104, { pictures: Array(3).fill(png(5_242_880)), remarks: '🎁'.repeat(140) })
  await refused(apply(104, { pictures: [png()] }), 'promotion.repeated')
  expect((await offer('104')).step).toBe('review')
  await refused(claim(104), 'promotion.closed')
  clock.time += 60_000
  expect(await claim(104)).toBe(1500)
})

test('an offer that has ended, and any offer to a trial player, is refused', async () => {
  const { gateway, signIn, clock } = openHarness()
  const session = await startFreePlay(gateway())
  const trial = gateway({ session: () => session })
  await refused(claimPromotion(trial, 'R102', randomUUID()), 'session.trial')
  clock.time = Date.UTC(2040, 0, 2)
  const late = applyForReward(await signIn(), { promotionId: 'R107', pictures: [], remarks: 'x' })
  await refused(late, 'promotion.closed')
})

test('read marks are each member’s own', async () => {
  const { client, signIn } = await asMember()
  const read = async (who) =>
    (await getFeed(who)).notices.filter((it) => it.read).map((it) => it.id)
  await markNoticeRead(client, '202')
  await refused(markNoticeRead(client, '9'), 'notice.unknown')
  expect([await read(client), await read(await signIn('agent1'))]).toEqual([['202'], []])
})

test('help has the tags that the site links to, and news leads to posts', async () => {
  const client = openHarness().gateway({ language: 'vi' })
  const help = await listHelp(client)
  expect(help.find(({ tag }) => tag === 'terms').content).toContain('<h3>Ai được chơi</h3>')
  expect(help.map(({ tag }) => tag)).toContain('privacy')
  expect((await listNews(client))[0].link).toBe('/m/blogDetail?id=rtp')
  expect(await listPosts(client, 2, 3)).toMatchObject({ items: [{ id: 'install' }], pages: 2 })
  expect((await getPost(client, 'rtp')).content).toContain('96%')
  expect(await getPost(client, 'none')).toBeNull()
})

test('an excluded player is offered nothing and can claim nothing', async () => {
  const { client, state, member, clock, claim, apply } = await asMember()
  state.db.run("INSERT INTO breaks VALUES (?, 'exclusion', ?)", member, clock.time + DAY)
  expect(await getFeed(client)).toMatchObject({ banners: [], promotions: [], popups: [] })
  expect((await getFeed(client)).notices).toHaveLength(5)
  await refused(claim(102), 'promotion.closed')
  await refused(joinPromotion(client, 'R101'), 'promotion.closed')
  await refused(apply(107, { remarks: 'x' }), 'promotion.closed')
})

test('where sign-up offers are barred, they and their popups are gone', async () => {
  const acme = { name: 'Acme', primary: '#000', currency: 'USD', rules: { signUpOffers: false } }
  const { client, claim } = await asMember({ merchants: { acme } })
  const { promotions, popups } = await getFeed(client)
  expect([...promotions, ...popups].filter(({ id }) => id.startsWith('101'))).toEqual([])
  await refused(joinPromotion(client, 'R101'), 'promotion.closed')
  expect(await claim(102)).toBe(2000)
})
