import { join } from 'node:path'
import { changeAccounts, setDisabled } from '#sandbox/auth/back-office.ts'
import { changeSignUp } from '#sandbox/auth/settings.ts'
import { readCatalogue } from '#sandbox/catalogue/import.ts'
import { switchOff } from '#sandbox/profile/config.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { memberByName } from '#sandbox/state/members.ts'
import { live, wire } from '#tests/sandbox/life.ts'

export const merchant = 'harbour'

const password = 'Harbour2030'
const site = { type: 0, registerUrl: 'site.test', domain: 'site.test', registerMethod: 'H5' }
const page = { pageNo: 1, pageSize: 50 }
const period = { ...page, from: '2029-12-31', to: '2030-01-02', timeZone: 'UTC' }

/** The calls that show stored data, by who makes them. */
const reads = {
  mai: {
    memberInfo: {},
    wallet: {},
    wallets: {},
    deposits: {},
    withdrawals: {},
    withdrawalOptions: {},
    transactionRecords: period,
    betRecords: period,
    profitRecords: period,
    saferStatus: {},
    securityOverview: {},
    identity: {},
    headIcon: {},
    favouriteIds: page,
    recentGames: { page: 1, pageSize: 50, clientType: 2 },
    inboxList: page,
    inboxUnread: {},
    mall: {},
    chatFocus: { moduleId: 'CBS3' },
  },
  agent1: {
    referral: {},
    downline: { ...page, days: 30 },
    agentContract: { kind: 'salary' },
  },
  member1: { saferStatus: {} },
}

/** Wording, art and today's offers are the sandbox's code, not its data. */
const unstored = new Set(
  'title text name terms tiers iconUrl icons min max kinds displayName'.split(' '),
)

export async function openData(data, operator) {
  const clock = { time: Date.UTC(2030, 0, 1) }
  const catalogue = await readCatalogue(join(operator, 'games.csv'))
  return Object.assign(createSandbox({ data, catalogue, now: () => clock.time }), { clock })
}

/** What the console, a social login and the chat room store, and a code and a launch that are not yet used. */
async function fillTheRest(sandbox, member) {
  const { call, page } = wire(sandbox, merchant)
  async function post(path, form) {
    const response = await page(path, { method: 'POST', body: new URLSearchParams(form) })
    if (response.status >= 400) throw new Error(`${path}: ${response.status}`)
    return response.text()
  }
  const consent = await post(`/sandbox/consent/?merchant=${merchant}&channel=google`, {
    name: 'An',
  })
  const [, firebaseIdToken] = /data-token="(.+?)"/.exec(consent)
  await call('login', { type: 'firebase', firebaseChannel: 'google', firebaseIdToken })
  const room = { anchorId: 'slots', b2c: 1, template: 'v2', backUrl: 'https://site.test/m/' }
  await post((await member.call('launchChat', room)).chatUrl, { text: 'Xin chào' })
  await member.call('launchGame', {
    nodeId: sandbox.state.catalogue.games[0].id,
    gameCode: 'lobby',
  })
  await call('captcha')
  await call('register', { ...site, username: 'gone2030', password, confirmPassword: password })
  changeAccounts(sandbox.state, merchant, { country: '63', memberList: true })
  setDisabled(sandbox.state, memberByName(sandbox.state, merchant, 'gone2030').id, true)
  changeSignUp(sandbox.state, merchant, { fields: { email: 'required' } })
  switchOff(sandbox.state, merchant, ['MISSION'])
}

/** An agent, a member whom the agent invited and who does everything, and one who is excluded. */
export async function fill(sandbox) {
  const guest = wire(sandbox, merchant)
  const as = ({ token }) => wire(sandbox, merchant, token)
  const logIn = async (username) =>
    as(await guest.call('login', { type: 'username', username, password: 'Sandbox123' }))
  const form = { username: 'maitran', password, confirmPassword: password, affiliateCode: 'agent1' }
  const extras = {
    extraFields: { berth: '12' },
    optIns: { email: true },
    attribution: { utm_source: 'radio' },
  }
  // She plays for a minute, which ends at the time at which the data is read.
  sandbox.clock.time -= 60_000
  const mai = as((await guest.call('register', { ...site, ...form, ...extras })).session)
  await mai.call('playSession')
  sandbox.clock.time += 60_000
  await live(mai, password)
  await fillTheRest(sandbox, mai)
  const [agent1, member1] = [await logIn('agent1'), await logIn('member1')]
  await agent1.call('answerContract', { contractId: 'salary', accept: true })
  await member1.call('takeBreak', { kind: 'exclusion', length: 6 })

  const answers = []
  for (const [who, { call, token }] of Object.entries({ mai, agent1, member1 })) {
    for (const [id, query] of Object.entries(reads[who])) {
      const whole = await call(id, query)
      if (id === 'mall') delete whole.items
      const value = JSON.stringify(whole, (key, part) => (unstored.has(key) ? undefined : part))
      answers.push({ token, id, query, value: JSON.parse(value) })
    }
  }
  return { login: { username: form.username, password }, answers }
}
