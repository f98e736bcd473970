import { expect, test } from 'vitest'
import { flags } from '#contract/flags.ts'
import { hasRoute, routeNames } from '#contract/routes.ts'
import { openSite } from '#tests/core/harness.ts'

const roles = ['guest', 'trial', 'member', 'agent']
const allOn = Object.fromEntries(Object.keys(flags).map((flag) => [flag, true]))

/** The entries that these tests speak of. A feature that adds one need not be named here. */
const names =
  `agency bets blog changePassword chat deposit download favourites feedback help identity
  leaderboard mall member messages missions notices profit promotions recent referral rewards
  saferPlay search security settings support transactions transfer vip wallet withdraw`.split(/\s+/)

async function open(features = {}) {
  const { brand } = await openSite({ settings: { features: { ...allOn, ...features } } })
  const { shownIn } = await import('#parts/menu/menus.ts')
  const { tabs: _, ...menus } = (await import('virtual:menu')).menus
  const usual = { switchedOff: [], excluded: false, installed: false, liveChat: true }
  const hidden = (viewer) => {
    const shown = Object.keys(menus).flatMap((place) => shownIn(place, { ...usual, ...viewer }))
    return names.filter((name) => !shown.includes(name)).sort()
  }
  return { brand, menus, hidden }
}

const hiddenByRole = {
  guest: ['agency', 'changePassword'],
  trial: ['agency', 'changePassword'],
  member: ['agency'],
  agent: ['referral'],
}

// The flag, its entry, whether the page goes with it, and whether a guest keeps the entry when the
// brand, or only the gateway, turns it off.
const table = [
  ['REWCEN3', 'rewards', false, false, false],
  ['PTSYS3', 'mall', true, false, false],
  ['CBS3', 'chat', true, false, false],
  ['MISSION', 'missions', true, false, true],
  ['VIPBENEFIT', 'vip', false, true, true],
  ['TRANSREC3', 'transactions', true, false, false],
  ['TRANSBETREPMEM3', 'bets', true, false, false],
  ['MAILCEN', 'messages', true, false, false],
  ['SECPRIV', 'security', true, false, false],
]

test.each(table)('%s switches %s and nothing else', async (flag, entry, ownsPage, ...guest) => {
  const expected = (role, kept) =>
    [...hiddenByRole[role], ...(role === 'guest' && kept ? [] : [entry])].sort()

  const off = await open({ [flag]: false })
  expect(routeNames.filter((name) => !hasRoute(off.brand, name) && name === entry)).toEqual(
    ownsPage ? [entry] : [],
  )
  for (const role of roles) {
    expect(off.hidden({ role }), `${role}, off in the brand`).toEqual(expected(role, guest[0]))
  }
  const on = await open()
  for (const role of roles) {
    expect(on.hidden({ role }), `${role}, on`).toEqual(hiddenByRole[role])
    expect(on.hidden({ role, switchedOff: [flag] }), role).toEqual(expected(role, guest[1]))
  }
})

test('the app, a missing live chat and an exclusion each hide their entries', async () => {
  const { hidden } = await open()
  const role = 'member'
  expect(hidden({ role, installed: true })).toEqual(['agency', 'download'])
  expect(hidden({ role, liveChat: false })).toEqual(['agency', 'support'])
  expect(hidden({ role, excluded: true }).join(' ')).toBe(
    'agency blog chat deposit download favourites leaderboard mall missions promotions recent referral rewards search vip',
  )
  expect(hidden({ role, unsure: true }).join(' ')).toBe(
    'agency blog chat deposit leaderboard mall missions promotions referral rewards vip',
  )
})

test.each([
  ['settings', 'guest trial member agent'],
  ['saferPlay', 'guest trial member agent'],
  ['download', 'guest trial member agent'],
  ['member', 'trial member agent'],
  ['play', 'trial member agent'],
  ...'deposit withdraw chat feedback referral mall rewards messages security bets'
    .split(' ')
    .map((route) => [route, 'member agent']),
  ...'agency team salaryContract dividendContract hourContract'
    .split(' ')
    .map((route) => [route, 'agent']),
])('%s is for: %s', async (route, who) => {
  const { accessOf, permits } = await import('#parts/player/access.ts')
  expect(roles.filter((role) => permits(accessOf(route), role)).join(' ')).toBe(who)
})

test('the gateway turns a flag off, never on, and its page is left', async () => {
  const features = { ...allOn, PTSYS3: false }
  const site = await openSite({ settings: { features }, route: 'chat', as: 'member1' })
  const { switchOff } = await import('#sandbox/profile/config.ts')
  switchOff(site.state, site.brand.merchantCode, ['CBS3', 'UNKNOWN'])
  const { isOn } = await import('#core/feature-flags.ts')
  const { startConfig } = await import('#shell/start/config.ts')
  startConfig()
  await expect.poll(site.address).toBe('/m/home/')
  expect(['CBS3', 'PTSYS3', 'MISSION'].map((flag) => isOn(flag))).toEqual([false, false, true])

  const { unreadCount } = await import('#features/chat/unread.ts')
  await unreadCount().ensure()
  expect(site.calls).toEqual(['siteConfig'])
})

test('the gateway’s links come first, and the brand’s fill the gaps', async () => {
  const support = { LIVECHAT: 'https://own.example/chat', LINE: 'https://own.example/line' }
  await openSite({ settings: { contact: { support, social: {} } } })
  const { customerService, supportLinks } = await import('#parts/player/contacts.ts')
  expect(supportLinks().map(({ url }) => url)).toEqual(Object.values(support))
  await customerService().ensure()
  const [chat, line] = supportLinks(customerService().$state.get().data)
  expect(chat.url).toMatch(/^\/sandbox\//)
  expect(line.url).toBe(support.LINE)
})
