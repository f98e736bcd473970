import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { openSandbox } from '#cli/open-sandbox.ts'
import { openRebuilder } from '#cli/rebuild.ts'
import { listen } from '#cli/server/listen.ts'
import { sandboxHandler } from '#cli/server/sandbox-handler.ts'
import { studioHandler } from '#cli/studio/app.ts'
import { openBrand } from '#cli/studio/brand-file.ts'
import { MOST_TABS, openTabs } from '#cli/studio/preview/tabs.ts'
import { openStaging } from '#cli/studio/staging.ts'
import { workerPath } from '#contract/worker.ts'
import { svg } from '#tests/generator/config/folder.ts'
import { brandFile, folderOf, get, liveSettings } from './support.ts'

const words = (text) => [{ type: 'faq', items: [{ question: text, answer: text }] }]
const set = (path, value) => ({ op: 'set', path, value })

let folder: string
let origin: string
let platform: { url: string; calls: string[] }
let brands: Record<string, object>
const closers = []

/** A sandbox that stands for an operator's platform, and notes what it is asked. */
async function startPlatform() {
  const sandbox = await openSandbox([])
  const [handler, calls] = [sandboxHandler(sandbox), []]
  const { port, close } = await listen((request, response) => {
    calls.push(`${request.method} ${request.url}`)
    return handler(request, response)
  })
  closers.push(close, sandbox.close)
  return { url: `http://127.0.0.1:${port}/wps`, calls }
}

beforeAll(async () => {
  platform = await startPlatform()
  const broken = await listen((request) => request.socket.destroy())
  closers.push(broken.close)
  brands = {
    jade: brandFile('jade', {
      languages: ['EN', 'VI'],
      currency: 'USD',
      timeZone: 'Asia/Manila',
      seo: { games: 6 },
      tracking: { scripts: [{ file: 'jade/pixel.js', consent: 'marketing' }] },
      pages: {
        old: { title: 'Old', until: '2020-06-30', sections: words('Long ago') },
        sale: { title: 'Sale', from: '2090-02-01 18:00', sections: words('Far ahead') },
      },
    }),
    live: brandFile('live', liveSettings(platform.url)),
    down: brandFile('down', {
      ...liveSettings(`http://127.0.0.1:${broken.port}/wps`),
      siteUrl: 'https://down.example',
    }),
  }
  folder = folderOf({
    ...Object.fromEntries(Object.entries(brands).map(([id, it]) => [`brands/${id}.json`, it])),
    'brands/jade/pixel.js': 'window.pixel = true',
    'brands/jade/mark.svg': svg,
  })
  const options = { brands: join(folder, 'brands'), data: join(folder, 'data') }
  const [rebuilder, staging, tabs] = [openRebuilder(options), openStaging(options.data), openTabs()]
  const studio = await listen(studioHandler({ ...options, rebuilder, staging, tabs }))
  origin = `http://127.0.0.1:${studio.port}`
  closers.push(studio.close, tabs.close, rebuilder.close)
})

afterAll(async () => {
  for (const close of closers) await close()
})

async function ask(id, more = {}) {
  const { own } = await openBrand({ brands: join(folder, 'brands') }, id).then(({ brand }) => brand)
  const usual = { tab: 'one', viewer: 'guest', language: 'en', page: 'home/' }
  const body = JSON.stringify({ seen: own, edits: [], files: {}, ...usual, ...more })
  const answer = await fetch(`${origin}/api/brands/${id}/preview`, {
    method: 'POST',
    headers: { origin },
    body,
  })
  return { status: answer.status, ...(await answer.json()) }
}

async function preview(id, more) {
  const { site, message } = await ask(id, more)
  expect(site, message).toBeDefined()
  return { ...site, get: (...call) => get(site.port, ...call) }
}

async function settingsOf(site) {
  const [script] = /\/m\/_assets\/site\.\w+\.js/.exec((await site.get('/m/home/')).text)
  return JSON.parse((await site.get(script)).text.replace(/^[^=]+=/, ''))
}

describe('a draft', () => {
  test('is served with all that its page names, under the site’s policy', async () => {
    const site = await preview('jade', { edits: [set(['name'], 'Iris')] })
    const { text, headers } = await site.get('/m/home/')
    expect(text).toMatch(/<title>[^<]*Iris/)
    expect(text).toContain('http-equiv="Content-Security-Policy"')
    expect(headers['content-security-policy']).toContain(`frame-ancestors 'self' ${origin}`)
    const named = new Set(text.match(/\/m\/_assets\/[\w.~-]+/g))
    expect(named.size).toBeGreaterThan(10)
    for (const path of named) expect((await site.get(path)).status, path).toBe(200)
    expect(readFileSync(join(folder, 'brands/jade.json'), 'utf8')).not.toContain('Iris')
  })

  test('has its unsaved texts, also in a language that is asked for later', async () => {
    const site = await preview('jade', {
      edits: [set(['pages', 'about'], { file: 'jade/about.{lang}.md' })],
      files: {
        'jade/about.en.md': { text: '# About\n\nNot saved yet.', seen: null },
        'jade/about.vi.md': { text: '# Về\n\nChưa lưu. ![Dấu](mark.svg)', seen: null },
      },
    })
    expect(site.pages).toContainEqual({ path: 'about/', title: 'About', kind: 'own' })
    expect((await site.get('/m/about/')).text).toContain('Not saved yet.')
    expect((await site.get('/m/vi/about/')).text).toMatch(/Chưa lưu\..*alt="Dấu"/)
  })

  test('has the pages of its games', async () => {
    const site = await preview('jade')
    const [game] = /\/m\/vi\/games\/[\w-]+\//.exec((await site.get('/m/vi/games/')).text)
    expect((await site.get(game)).status).toBe(200)
  })

  test('leaves the last good version while it has errors', async () => {
    const site = await preview('jade', { edits: [set(['name'], 'Good')] })
    const edits = [set(['name'], 'Bad'), set(['theme', 'primary'], 'no colour')]
    expect(await ask('jade', { edits })).toEqual({ status: 200 })
    expect((await site.get('/m/home/')).text).toMatch(/<title>[^<]*Good/)
  })

  test('starts no tags and has no service worker', async () => {
    const site = await preview('jade')
    expect((await settingsOf(site)).brand.tracking).toMatchObject({ isOn: false })
    expect((await site.get(workerPath)).status).toBe(404)
  })

  test('is shown only on this machine', async () => {
    const site = await preview('jade')
    for (const path of ['/m/home/', '/_studio']) {
      expect((await site.get(path, { host: 'casino.example' })).status).toBe(403)
    }
  })

  test('plays with money that is kept nowhere', async () => {
    const site = await preview('jade', { viewer: 'member' })
    const headers = { authorization: site.visitor.session.token, merchant: 'jade01' }
    expect(JSON.parse((await site.get('/wps/member/info', headers)).text).value.account).toContain(
      'member1',
    )
    expect(readdirSync(folder).sort()).toEqual(['brands', 'data'])
    expect(readdirSync(join(folder, 'data')).filter((it) => /^sandbox/.test(it))).toEqual([])
  })
})

describe('the date', () => {
  const ownPages = ({ pages }) => pages.flatMap(({ kind, path }) => (kind === 'own' ? path : []))

  test.each([
    [undefined, []],
    ['2020-06-30T23:59', ['old/']],
    ['2090-02-01T17:59', []],
    ['2090-02-01T18:00', ['sale/']],
  ])('%s has the pages %j', async (at, pages) => {
    expect(ownPages(await preview('jade', { at }))).toEqual(pages)
  })

  test.each(['jade', 'live'])('is what the gateway tells %s’s pages', async (id) => {
    const site = await preview(id, { at: '2020-06-15T12:00' })
    const { headers } = await site.get('/wps/system/status', { merchant: `${id}01` })
    expect(headers.date).toContain('15 Jun 2020')
    expect(new Date(Date.now() + site.visitor.skew).toISOString()).toContain('2020-06-15')
  })

  test('is refused if there is no such day', async () => {
    expect(await ask('jade', { at: '2030-02-30T10:00' })).toMatchObject({
      status: 400,
      message: expect.stringContaining('The preview’s time does not exist'),
    })
  })
})

describe('a live brand', () => {
  test('reads from its platform as a guest, and changes nothing there', async () => {
    const site = await preview('live')
    expect(site.standIn).toBeUndefined()
    platform.calls.length = 0
    expect((await site.get('/wps/system/status', { merchant: 'live01' })).status).toBe(200)
    expect((await site.get('/wps/session/login', {}, 'POST')).status).toBe(405)
    expect((await site.get('/wps/game/launchGame?gameId=1')).status).toBe(405)
    expect(platform.calls).toEqual(['GET /wps/system/status'])
    expect(readdirSync(join(folder, 'data'))).not.toContain('snapshots')
  })

  test('never calls an address that is not saved', async () => {
    const typed = await startPlatform()
    platform.calls.length = 0
    const edits = [set(['gateway'], { url: typed.url, direct: true })]
    const site = await preview('live', { edits })
    expect(site.standIn).toBe('unsaved')
    expect((await settingsOf(site)).brand.gateway.base).toBe('/wps')
    expect((await site.get('/wps/system/status', { merchant: 'live01' })).status).toBe(200)
    expect([...typed.calls, ...platform.calls]).toEqual([])
  })

  test('has the sandbox for a member', async () => {
    platform.calls.length = 0
    const site = await preview('live', { viewer: 'member' })
    const headers = { authorization: site.visitor.session.token, merchant: 'live01' }
    expect((await site.get('/wps/member/info', headers)).status).toBe(200)
    expect([site.standIn, platform.calls]).toEqual(['member', []])
  })

  test('offers its platform’s games by name to a form, even while it shows a member', async () => {
    await preview('live', { viewer: 'member' })
    platform.calls.length = 0
    const body = JSON.stringify({ tab: 'one', name: 'dragon' })
    const answer = await fetch(`${origin}/api/games`, { method: 'POST', headers: { origin }, body })
    expect((await answer.json()).games[0].name).toMatch(/dragon/i)
    expect(platform.calls).toContainEqual(expect.stringMatching(/^GET .*gameName=dragon/))
  })

  test('has the sandbox if its platform does not answer', async () => {
    const site = await preview('down')
    expect(site.standIn).toBe('unreachable')
    expect((await site.get('/m/home/')).text).toContain('/sandbox/art/')
  })
})

describe('tabs', () => {
  test('of the requests that wait, only the last is done', async () => {
    const tabs = openTabs()
    const [begun, held] = [Promise.withResolvers(), Promise.withResolvers()]
    const open = async () => ({ close() {} })
    const first = tabs.inTurn('one', open, () => {
      begun.resolve()
      return held.promise
    })
    await begun.promise
    const later = ['b', 'c', 'd'].map((name) => tabs.inTurn('one', open, async () => name))
    held.resolve('a')
    expect(await Promise.all([first, ...later])).toEqual(['a', undefined, undefined, 'd'])
  })

  test('each has its own site, and the one that has waited longest gives up its port', async () => {
    const sites = []
    for (let tab = 0; tab <= MOST_TABS; tab++) {
      sites.push(await preview('jade', { tab: `${tab}`, edits: [set(['name'], `Tab ${tab}`)] }))
    }
    await expect(sites[0].get('/m/home/')).rejects.toThrow()
    for (const [tab, site] of [...sites.entries()].slice(1)) {
      expect((await site.get('/m/home/')).text).toContain(`Tab ${tab}`)
    }
  })
})
