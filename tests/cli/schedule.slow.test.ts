import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { expect, test } from 'vitest'
import { svg } from '#tests/generator/config/folder.ts'
import { listen, openHarness } from '#tests/sandbox/harness.ts'
import { brandFile, folderOf, liveSettings, lobbykit } from './support.ts'

const dates = { from: '2099-02-01', until: '2099-02-15' }
const art = svg.replace('width="8"', 'width="16"')

/** Every word of the campaign has "embargo" in it. */
const content = {
  timeZone: 'Asia/Ho_Chi_Minh',
  pages: { about: 'about.md', embargo: { file: 'embargo.md', ...dates } },
  banners: [{ image: 'embargo.svg', alt: 'Embargo banner', link: '/m/embargo' }],
  home: {
    sections: [
      'ticker',
      'banners',
      'promotions',
      { type: 'markdown', file: 'embargo.md', ...dates },
    ],
  },
  navigation: {
    tabs: ['home', { label: 'Embargo tab', link: '/m/embargo', icon: 'embargo.svg' }, 'menu'],
    menu: ['embargo'],
  },
  footer: { links: [{ label: 'Embargo link', link: '/m/embargo' }] },
}

function filesIn(root) {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true })
  return entries.filter((it) => it.isFile()).map((it) => join(it.parentPath, it.name))
}

const filesWith = (root, words) =>
  filesIn(root)
    .filter((file) => words.test(relative(root, file) + readFileSync(file, 'latin1')))
    .map((file) => relative(root, file))

test('a campaign is in no byte of a build before its time, and no preview is released', async () => {
  const { sandbox } = openHarness()
  const offer = { id: 1, title: 'Embargo offer', startDate: Date.parse('2099-01-20T00:00+07:00') }
  const notice = { id: 2, title: 'Notice', endDate: Date.parse('2099-06-01T00:00Z') }
  const value = { promotion: [{ ...offer, url: 'https://art.example/a.png' }], player: [notice] }
  const origin = await listen((request) =>
    request.url.includes('Announcements')
      ? Response.json({ success: true, value })
      : sandbox.fetch(request),
  )
  const cwd = folderOf({
    'brands/acme.json': brandFile('acme', { ...liveSettings(`${origin}/wps`), ...content }),
    'brands/about.md': '# About\n\nSee [what is coming](/m/embargo).',
    'brands/embargo.md': '# Embargo\n\nEmbargo text.',
    'brands/embargo.svg': art,
  })
  const root = join(cwd, 'dist/acme')
  const run = (...args) => lobbykit(args, { cwd }).done
  const next = (when) => `The next change to acme is due at ${when} (Asia/Ho_Chi_Minh).`

  expect((await run('build')).stdout).toContain(next('2099-01-20 00:00'))
  expect(filesWith(root, /embargo/i)).toEqual([])
  expect(filesWith(root, RegExp(`data-until="${notice.endDate}"`))).toContain('m/home/index.html')
  const today = readFileSync(join(root, 'lobbykit.json'), 'utf8')
  expect((await run('diff', 'dist', 'brands', '--names')).stdout).toBe('')

  const kept = (await run('build', '--at', '2099-01-19')).stdout
  expect(kept).toContain('is up to date')
  expect(kept).toContain(next('2099-01-20 00:00'))

  // Only the gateway's offer has begun.
  expect((await run('build', '--at', '2099-01-20')).stdout).toContain(next('2099-02-01 00:00'))
  expect(filesWith(root, /Embargo offer/)).toContain('m/home/index.html')
  expect(filesWith(root, /embargo(?! offer)/i)).toEqual([])
  expect(await run('release')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not due before 2099-01-20 00:00'),
  })

  expect((await run('build', '--at', '2099-02-10')).stdout).toContain('acme is a preview')
  expect(filesWith(root, /Embargo text/)).toEqual(
    expect.arrayContaining(['m/embargo/index.html', 'm/home/index.html']),
  )
  expect((await run('diff', 'dist', 'brands', '--names', '--at', '2099-02-10')).stdout).toBe('')
  expect((await run('release')).stderr).toContain('not due before 2099-02-01 00:00')

  await run('build')
  expect(readFileSync(join(root, 'lobbykit.json'), 'utf8')).toBe(today)
  expect((await run('release')).status).toBe(0)
  expect((await run('build', '--at', '01/02/2099')).stderr).toContain('not year-month-day')
}, 300_000)

test('a demo brand is rebuilt when one of the sandbox’s offers ends', async () => {
  const cwd = folderOf({ 'brands/acme.json': brandFile('acme') })
  const build = async (at) => (await lobbykit(['build', '--at', at], { cwd }).done).stdout
  const dated = () => filesWith(join(cwd, 'dist/acme'), /data-until="\d/)
  await build('2039-12-30')
  expect(dated()).not.toEqual([])
  expect(await build('2039-12-31')).toContain('is up to date')
  expect(await build('2040-01-01')).toContain('Built 1 brand')
  expect(dated()).toEqual([])
  expect(await build('2039-12-30')).toContain('Built 1 brand')
}, 300_000)
