/**
 * Each route under each fault of the gateway, held against the same route on a good day.
 * `npm run faults` runs them all; otherwise each screen meets one fault.
 */
import { hasRoute, routeNames, routePath } from '#contract/routes.ts'
import { routes } from '#routes'
import { failureKinds } from '#sandbox/state/faults.ts'
import { expect, test } from './fixtures.ts'
import { brandOf } from './harness/brands.ts'
import { siteHelpers } from './harness/site.ts'
import { follow, prepareViews, viewOf, withoutPictures } from './harness/view.ts'

test.use(withoutPictures)

const isWhole = Boolean(process.env.LOBBYKIT_ALL_FAULTS)
const brand = brandOf('volt').public

/** Figures that an answer may lack and still be shown. */
const figures = ['totalCount', 'gameCount', 'done', 'completedConditions', 'balance', 'used']
const faults = {
  ...Object.fromEntries(failureKinds.map((kind) => [kind, { kind }])),
  'missing figures': { kind: 'missing', fields: figures },
}
const harmless = ['badItem', 'reorder']
const partial = ['missing', 'null', 'mistyped']

const forGuests = ['login', 'agentLogin', 'register', 'forgot']
/** Without the gateway these lose only a password's hint, or the word that the site is open. */
const quiet = ['changePassword', 'forgot', 'maintenance', 'region']
/** Drawn like an empty state, but there on any day. */
const headings = ['Keep your account yours', 'Stay in control']

function pathOf(name, { games: [game] }) {
  const query = {
    promotion: '?id=102',
    applyReward: '?id=104',
    notice: '?id=201',
    post: '?id=rtp',
    helpDetail: '?i=0',
    search: '?gameName=a',
    play: `?id=${game.id}&type=${game.type}&provider=${game.provider}`,
  }[name]
  return routePath(name, 'en', 'en') + (query ?? '')
}

/** Ends deadlines and `Retry-After` waits early. */
function hurry(waits) {
  const native = setTimeout
  window.setTimeout = (run, wait, ...rest) => native(run, waits.includes(wait) ? 80 : wait, ...rest)
}

/** On a sandbox of its own, since a walk reads notices and plays a game. */
async function walk({ page, hosts }, names, fault) {
  hosts.closeSandbox()
  const sandbox = hosts.openSandbox()
  sandbox.state.now = () => Date.UTC(2030, 0, 1, 12)
  const site = siteHelpers(page, sandbox, hosts)
  const views = {}
  let writes = []
  const note = (request) => {
    // A POST, but only a heartbeat.
    if (request.url().endsWith('/safer/session')) return
    const isWrite = request.method() !== 'GET' || /launch|addRecent/.test(request.url())
    if (isWrite && request.url().includes('/wps/')) writes.push(new URL(request.url()).pathname)
  }
  page.on('request', note)
  let visitor = 'nobody'
  for (const name of names) {
    // A refused token ends the session at once, so only a guest gets to see a public page.
    const isRefused = fault?.kind === 'unauthorised'
    const isGuest = forGuests.includes(name) || (isRefused && !routes[name].access)
    const as = isGuest ? undefined : 'agent'
    const path = pathOf(name, sandbox.state.catalogue)
    writes = []
    if (as === visitor) await follow(page, path)
    else {
      if (visitor !== 'nobody') await page.evaluate(() => sessionStorage.clear())
      // The security page counts them.
      sandbox.state.db.run('DELETE FROM sessions')
      site.setFaults({})
      await site.open('volt', path, { as, settle: false, faults: fault && { failures: [fault] } })
    }
    if (isRefused && as) await page.waitForURL(/login\/\?next=/)
    visitor = isRefused ? undefined : as
    views[name] = { ...(await viewOf(page)), writes }
  }
  page.off('request', note)
  await page.evaluate(() => sessionStorage.clear())
  return views
}

const figuresIn = (text) => text.match(/\d[\d,.]*\d|\d/g) ?? []

/** From where two texts part. */
function change(before, after) {
  const at = [...before, ''].findIndex((_, index) => before[index] !== after[index])
  return [before, after].map((text) => JSON.stringify(text.slice(at, at + 80))).join(' became ')
}

function problems(name, { kind }, seen, good) {
  if (kind === 'unauthorised' && routes[name].access) return [seen.stuck]
  // Nobody should accept terms with a row missing.
  const isVoid = kind === 'badItem' && routes[name].screen === 'agency/contract'
  const isLost = isVoid || (!harmless.includes(kind) && !partial.includes(kind))
  // A guest sees other words, and a bad entry keeps its place in a ranking.
  const isComparable = kind !== 'unauthorised' && !(kind === 'badItem' && name === 'leaderboard')
  const known = figuresIn(good.whole)
  const invented = isComparable ? figuresIn(seen.whole).filter((it) => !known.includes(it)) : []
  const empty = seen.empty.filter((title) => !(isLost ? headings : good.empty).includes(title))
  const differs = isComparable && seen.text !== good.text
  return [
    seen.stuck,
    good.failed && 'fails on a good day',
    !seen.text.trim() && 'is blank',
    /undefined|NaN|\bnull\b|\[object|spoilt/.exec(seen.whole)?.[0],
    invented.length && `makes up ${invented}`,
    empty.length && `says "${empty}"`,
    isLost && differs && !seen.failed && !quiet.includes(name) && 'does not say that it failed',
    harmless.includes(kind) && !isVoid && differs && `differs: ${change(good.text, seen.text)}`,
    new Set(seen.writes).size < seen.writes.length && `repeats a call: ${seen.writes}`,
  ]
}

const all = routeNames
  .filter((name) => hasRoute(brand, name))
  .toSorted((a, b) => forGuests.includes(a) - forGuests.includes(b))
const screens = all.filter(
  (name) => name === all.find((first) => routes[first].screen === routes[name].screen),
)
/** The same for every test of a worker. */
const goodViews = {}

for (const [turn, [title, fault]] of Object.entries(faults).entries()) {
  const share = (_, at) => at % Object.keys(faults).length === turn
  const names = isWhole ? all : screens.filter(share)

  test(`${title}: ${isWhole ? 'every route' : names.join(', ')}`, async ({ page, hosts }) => {
    test.slow(isWhole)
    await prepareViews(page)
    const visit = { page, hosts }
    const unseen = names.filter((name) => !goodViews[name])
    if (unseen.length) Object.assign(goodViews, await walk(visit, unseen))
    if (['hang', 'stall', 'busy'].includes(fault.kind)) {
      await page.addInitScript(hurry, [...Object.values(brand.gateway.timeouts), 2000])
    }
    const views = await walk(visit, names, fault)
    const found = names.flatMap((name) =>
      problems(name, fault, views[name], goodViews[name])
        .filter(Boolean)
        .map((problem) => `${name} ${problem}`),
    )
    expect(found).toEqual([])
  })
}

test('what rests on a call that answers 404 goes, and nothing offers to try again', async ({
  page,
  site,
}) => {
  const faults = { absent: ['winnerBoard', 'lobbyNews', 'favouriteIds', 'rankList'] }
  await site.open('lotus', '/m/en/home/', { as: 'member', faults })
  await site.settle({ scroll: true })
  const titles = await page.locator('main h2').allTextContents()
  expect(titles).toContain('Providers')
  expect(titles.filter((title) => /win|news/i.test(title))).toEqual([])
  await expect(page.locator('li:has(> [data-game]) button')).toHaveCount(0)
  await expect(page.getByRole('button', { name: 'Try again' })).toHaveCount(0)

  await page.goto(site.url('lotus', '/m/en/leaderboard/'))
  await expect(page.getByText('This is not available on this site.')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Try again' })).toHaveCount(0)
  await page.locator('main').getByRole('link', { name: 'Home' }).click()
  await expect(page).toHaveURL(site.url('lotus', '/m/en/home/'))
})
