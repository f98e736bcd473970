import { join } from 'node:path'
import { readCatalogue } from '#sandbox/catalogue/import.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { live, wire } from '#tests/sandbox/life.ts'

export const merchant = 'harbour'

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
  return createSandbox({
    data,
    catalogue: await readCatalogue(join(operator, 'games.csv')),
    now: () => Date.UTC(2030, 0, 1),
  })
}

/** An agent, a member whom the agent invited and who does everything, and one who is excluded. */
export async function fill(sandbox) {
  const guest = wire(sandbox, merchant)
  const as = ({ token }) => wire(sandbox, merchant, token)
  const logIn = async (username) =>
    as(await guest.call('login', { type: 'username', username, password: 'Sandbox123' }))
  const password = 'Harbour2030'
  const site = { type: 0, registerUrl: 'site.test', domain: 'site.test', registerMethod: 'H5' }
  const form = { username: 'maitran', password, confirmPassword: password, affiliateCode: 'agent1' }
  const mai = as((await guest.call('register', { ...site, ...form })).session)
  await live(mai, password)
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
