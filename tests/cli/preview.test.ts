import { text } from 'node:stream/consumers'
import { expect, test } from 'vitest'
import { portOrder } from '#cli/server/address.ts'
import { listen } from '#cli/server/listen.ts'
import { brandFile, folderOf, get, liveSettings, lobbykit, manifestOf } from './support.ts'

const built = (id, more) => ({
  [`brands/${id}.json`]: brandFile(id, more),
  [`dist/${id}/lobbykit.json`]: manifestOf(id),
  [`dist/${id}/m/index.html`]: `home of ${id}`,
})
const portOf = (stdout, label) => new RegExp(`${label} +http://127.0.0.1:(\\d+)`).exec(stdout)[1]

test('serves Studio, a demo brand on the sandbox and a live one on its gateway', async () => {
  const platform = await listen(async (request, response) => {
    const { method, url, headers } = request
    response.writeHead(418).end(`${method} ${url} ${headers.host} ${await text(request)}`)
  })
  const host = `127.0.0.1:${platform.port}`
  const cwd = folderOf({
    ...built('demo', { name: 'Tom & <b>Jerry' }),
    ...built('real', liveSettings(`http://${host}/api`)),
    'brands/later.json': brandFile('later'),
  })
  const preview = lobbykit(['preview', '--port', '0'], { cwd })
  const stdout = await preview.printed('Sandbox123')
  const [studio, demo, real] = ['Studio', 'demo', 'real'].map((label) => portOf(stdout, label))

  const listed = JSON.parse((await get(studio, '/api/brands', { host: 'laptop.test:1' })).text)
  const brands = [{ name: 'Tom & <b>Jerry' }, { site: { port: Number(real), demo: false } }]
  expect(listed).toMatchObject({ brands, editable: false })
  expect((await get(demo, '/m/')).text).toBe('home of demo')
  expect((await get(demo, '/sandbox/')).status).toBe(200)
  expect((await get(real, '/sandbox/')).status).toBe(404)

  const call = () => fetch(`http://127.0.0.1:${real}/wps/x?a=%20`, { method: 'PUT', body: 'hi' })
  const answer = await call()
  expect([answer.status, await answer.text()]).toEqual([418, `PUT /api/x?a=%20 ${host} hi`])
  await platform.close()
  expect((await call()).status).toBe(502)

  preview.child.kill('SIGINT')
  const { status, stderr } = await preview.done
  expect(status).toBe(0)
  expect(stderr).toContain('Not built in dist: later.')
})

test('a brand keeps its port when others come and go', async () => {
  const data = folderOf({ 'ports.json': 'cut o' })
  expect(await portOrder(data, ['m', 'c'])).toEqual(['c', 'm'])
  expect(await portOrder(data, ['a', 'm'])).toEqual(['c', 'm', 'a'])
  expect(await portOrder(data, ['a', 'b'])).toEqual(['c', 'm', 'a', 'b'])
})

test('a busy port is named', async () => {
  const { port, close } = await listen(() => {})
  const cwd = folderOf(built('demo'))
  const { status, stderr } = await lobbykit(['preview', 'demo', `--port=${port}`], { cwd }).done
  await close()
  expect(status).toBe(1)
  expect(stderr).toBe(
    `Port ${port} is in use. Stop what runs there, or choose another with --port.\n`,
  )
})

test.each([
  [['new'], 'Not built in dist: new. Run the build command first.'],
  [[], 'dist holds none of the brands in brands.'],
  [['other'], 'name that with --brands'],
])('preview %j says what is missing', async (args, message) => {
  const cwd = folderOf({
    'brands/new.json': brandFile('new'),
    'dist/other/lobbykit.json': manifestOf('other'),
  })
  const { status, stderr } = await lobbykit(['preview', ...args], { cwd }).done
  expect(status).toBe(1)
  expect(stderr).toContain(message)
})

test('the sandbox runs alone, without brands', async () => {
  const sandbox = lobbykit(['sandbox', '--port', '0'], { cwd: folderOf() })
  const port = portOf(await sandbox.printed('Sandbox123'), 'Console')
  expect((await get(port, '/sandbox/')).status).toBe(200)
  sandbox.child.kill()
  expect((await sandbox.done).status).toBe(0)
})
