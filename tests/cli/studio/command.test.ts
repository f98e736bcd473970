import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { listen } from '#cli/server/listen.ts'
import { brandFile, folderOf, get, liveSettings, lobbykit } from '#tests/cli/support.ts'
import { client, set } from './support.ts'

async function start(cwd) {
  const running = lobbykit(['studio', '--port', '0'], { cwd })
  const port = /Studio +http:\S+:(\d+)/.exec(await running.printed('Studio '))[1]
  function stop() {
    running.child.kill('SIGINT')
    return running.done
  }
  return { ...client(port), stop }
}

test('it opens with no folder, builds a new brand, and follows a change of gateway', async () => {
  const cwd = folderOf()
  const { call, stop } = await start(cwd)
  expect(await call('brands')).toMatchObject({ brands: [], editable: true })
  const { own: seen } = await call('brands', { id: 'jade', name: 'Jade' })
  const { site } = await call('brands/jade/build', {})
  expect((await get(site.port, '/m/home/')).text).toContain('Jade')
  expect((await get(site.port, '/sandbox/')).status).toBe(200)

  const platform = await listen((_, response) => response.writeHead(418).end())
  onTestFinished(platform.close)
  const live = { ...liveSettings(`http://127.0.0.1:${platform.port}/wps`), name: 'Live Jade' }
  const edits = Object.entries(live).map(([key, value]) => set(key, value))
  const files = { 'a.md': { text: '# Staged', seen: null } }
  expect((await call('brands/jade/save', { seen, edits, files })).problems).toEqual([])
  expect((await call('brands/jade/build', {})).site).toMatchObject({ port: site.port, demo: false })
  expect((await get(site.port, '/m/home/')).text).toContain('Live Jade')
  expect((await get(site.port, '/wps/x')).status).toBe(418)
  expect((await get(site.port, '/sandbox/')).status).toBe(404)

  expect((await stop()).status).toBe(0)
  expect(readdirSync(join(cwd, '.lobbykit/studio'))).toEqual([])
})

test('a brand that has errors or cannot be built is listed, and not served', async () => {
  const cwd = folderOf({
    'brands/jade.json': brandFile('jade'),
    'brands/ruby.json': brandFile('ruby', { languages: ['XX'] }),
    'dist/jade/notes.txt': 'Not ours',
  })
  const { call, stop } = await start(cwd)
  expect((await call('brands')).brands).toEqual([
    { id: 'jade', name: 'Name of jade', errors: 0 },
    { id: 'ruby', name: 'Name of ruby', errors: 1 },
  ])
  expect((await stop()).stderr).toMatch(/ruby has errors.*jade is not served/s)
})
