// docs/platform.md from start to end, and sites on platforms that have next to nothing.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { operationIds } from '#generator/config/calls.ts'
import { declared } from '#integration/features.ts'
import { writeFiles } from '#tests/write-files.ts'
import { brandFile, folderOf, get, liveSettings, lobbykit } from './support.ts'

const timeout = 600_000
const env = { ...process.env, LOBBYKIT_PASSWORD: 'Sandbox123' }
const account = ['--username', 'member1']

function commandsIn(cwd) {
  return async (...args) => {
    const { status, stdout, stderr } = await lobbykit(args, { cwd, env }).done
    expect(status, stdout + stderr).toBe(0)
    return stdout + stderr
  }
}

async function serve(args, cwd, path) {
  const printed = await lobbykit([...args, '--port', '0'], { cwd }).printed(path)
  return new URL(new RegExp(`http\\S+${path}`).exec(printed)[0])
}

test('five lines and an address become a whole site on the specification’s platform', {
  timeout,
}, async () => {
  const gateway = await serve(['sandbox', '--profile', 'specification'], folderOf(), '/wps')
  const cwd = folderOf({
    'brands/jade.json': brandFile('jade', { gateway: { url: gateway.href } }),
  })
  const run = commandsIn(cwd)

  expect((await lobbykit(['conform'], { cwd }).done).status).toBe(1)
  expect(await run('conform', ...account, '--write', '--save')).toContain('siteUrl is missing')
  const saved = JSON.parse(readFileSync(join(cwd, 'brands/jade.json'), 'utf8'))
  expect(saved.gateway.lacks).toEqual(expect.arrayContaining(['cashier', 'blog', 'operations']))
  writeFiles(cwd, { 'brands/jade.json': { ...liveSettings(), ...saved } })
  await run('conform', ...account)

  expect(await run('build')).not.toContain('could not read the lobby')
  // Only the first reaches the platform, and only the second plays a game and logs an agent in.
  for (const against of [
    ['--live', ...account],
    ['--profile', 'specification'],
  ]) {
    expect(await run('smoke', 'jade', ...against)).not.toContain('does not have')
  }

  const { port } = await serve(['preview', 'jade'], cwd, '/m/')
  const home = (await get(port, '/m/home/')).text
  const picture = /\/sandbox\/art\/[^"\s]+/.exec(home)[0].replaceAll('&amp;', '&')
  expect((await get(port, picture)).headers['content-type']).toMatch(/^image/)
  expect((await get(port, '/sandbox/art/../api/outbox')).status).toBe(404)
  expect(home).not.toContain('voucherCenter')
  expect((await get(port, '/m/blog/')).headers.location).toBe('/m/home/')
})

test('a site has no dead end with only its essential calls, or only those that screens need', {
  timeout,
}, async () => {
  const needsOf = (users) =>
    users.flatMap(({ needs = [] }) => needs.map((it) => [it].flat().at(-1)))
  const essential = needsOf(declared.site)
  const needed = [...essential, ...needsOf(Object.values(declared.routes))]
  const withOnly = (calls) => ({ lacks: operationIds.filter((id) => !calls.includes(id)) })
  const features = { CBS3: true, PTSYS3: true, REWCEN3: true }
  const run = commandsIn(
    folderOf({
      'brands/bare.json': brandFile('bare', { gateway: withOnly(essential) }),
      'brands/lean.json': brandFile('lean', { gateway: withOnly(needed), features }),
    }),
  )
  await run('build')
  expect(await run('smoke')).toMatch(/ok +bare.*ok +lean/s)
})
