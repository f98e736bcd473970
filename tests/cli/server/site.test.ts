import { renameSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { brotliCompressSync, brotliDecompressSync, gunzipSync, gzipSync } from 'node:zlib'
import { afterAll, expect, test } from 'vitest'
import { openSandbox } from '#cli/open-sandbox.ts'
import { localSite } from '#cli/server/site.ts'
import { prizeArt } from '#sandbox/art/addresses.ts'
import { everyMerchant } from '#sandbox/state/faults.ts'
import { folderOf, get, manifestOf } from '#tests/cli/support.ts'
import { writeFiles } from '#tests/write-files.ts'

const script = '/m/_assets/app.1a2b3c4d.js'
const files = {
  'lobbykit.json': manifestOf('a'),
  '.env': 'secret',
  'm/home/index.html': 'home',
  'm/vi/home/index.html': 'trang chủ',
  'm/inHouse/index.html': 'in house',
  'm/manifest.webmanifest': '{}',
  [script]: 'plain',
  [`${script}.br`]: brotliCompressSync('from br'),
  [`${script}.gz`]: gzipSync('from gz'),
}
const out = folderOf({
  'secret.txt': 'secret',
  'a-2/secret.txt': 'secret',
  '.work/plan.json': 'secret',
})
const root = writeFiles(join(out, 'a'), files)
symlinkSync(join(out, 'secret.txt'), join(root, 'link.txt'))
symlinkSync(join(out, 'secret.txt'), join(root, 'm/manifest.webmanifest.br'))
symlinkSync(join(out, 'a-2'), join(root, 'folder'))
symlinkSync(join(root, '.env'), join(root, 'env.txt'))

const sandbox = await openSandbox([])
const site = await localSite(root, sandbox)
const { port } = new URL(site.origin)
afterAll(() => site.close().then(sandbox.close))

test('a page is compressed, carries the policy and is never cached blindly', async () => {
  const { headers, body } = await get(port, '/m/vi/home/', { 'accept-encoding': 'gzip, br' })
  expect(String(brotliDecompressSync(body))).toBe('trang chủ')
  expect(headers).toMatchObject({
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'self'; frame-ancestors 'self'",
    'cache-control': 'no-cache',
    vary: 'Accept-Encoding',
  })
})

test('a hashed file is immutable, and precompressed as the client allows', async () => {
  const as = (encoding) => get(port, script, { 'accept-encoding': encoding })
  const { headers, body } = await as('gzip, br')
  expect(String(brotliDecompressSync(body))).toBe('from br')
  expect(headers['content-type']).toContain('javascript')
  expect(headers['cache-control']).toContain('immutable')
  expect(String(gunzipSync((await as('gzip, br;q=0')).body))).toBe('from gz')
  expect((await as('identity')).text).toBe('plain')
  expect((await get(port, '/m/manifest.webmanifest')).headers['cache-control']).toBe('no-cache')
})

test.each([
  ['/m/inHouse?id=7&a=%20b', '/m/inHouse/?id=7&a=%20b'],
  ['//m/inHouse', '/m/inHouse/'],
  ['/m/no/such/page?code=x', '/m/home/?code=x'],
  ['/m/old.html', '/m/home/'],
  ['/m/vi/nothing', '/m/vi/home/'],
  ['/m/vi/bonus-100%?a=1', '/m/vi/home/?a=1'],
  ['/m/%E0%A4%A', '/m/home/'],
  ['/M/INHOUSE?id=A', '/m/inHouse/?id=A'],
  ['/elsewhere', '/m/home/'],
])('%s leads to %s', async (path, location) => {
  expect(await get(port, path)).toMatchObject({ status: 302, headers: { location } })
})

test.each(['/m/_assets/gone.js', '/m/_assets/', '/m/logo.png', '/favicon.ico'])(
  '%s is a real 404',
  async (path) => expect((await get(port, path)).status).toBe(404),
)

test.each([
  '/../secret.txt',
  '/%2e%2e/secret.txt',
  '/..%2fsecret.txt',
  '/..%2fa-2/secret.txt',
  '/..%5csecret.txt',
  '/%252e%252e/secret.txt',
  '/m/%2e%2e%2f%2e%2e%2fsecret.txt',
  '/m\\..\\..\\secret.txt',
  '/.well-known/..%2f..%2fsecret.txt',
  '/..%2f.work/plan.json',
  '/link.txt',
  '/folder/secret.txt',
  '/env.txt',
  '/%2eenv',
  '/.env',
  '/m/home/index.html%00.txt',
])('%s gives nothing away', async (path) => expect((await get(port, path)).status).toBe(404))

test('a packed copy that links outside is not served in place of its file', async () => {
  expect((await get(port, '/m/manifest.webmanifest', { 'accept-encoding': 'br' })).text).toBe('{}')
})

test('odd requests get an answer, and the server lives on', async () => {
  expect((await get(port, '*')).status).toBe(400)
  expect((await get(port, script, { range: 'bytes=3-1' })).text).toBe('plain')
  expect((await get(port, '/m/home/', {}, 'POST')).status).toBe(405)
  expect(await get(port, '/m/home/', {}, 'HEAD')).toMatchObject({ status: 200, text: '' })
  expect((await get(port, '/wps/x', { host: 'not a host' })).status).toBe(400)
})

test('the sandbox answers, with its art compressed and its faults intact', async () => {
  const address = prizeArt('chip')
  const art = await get(port, address, { 'accept-encoding': 'br' })
  expect(String(brotliDecompressSync(art.body))).toContain('<svg')
  expect(art.headers['cache-control']).toContain('max-age')

  const wallet = () => get(port, '/wps/wallets/gcs', { merchant: 'a01' })
  expect(JSON.parse((await wallet()).text).success).toBe(false)
  sandbox.state.faults.set(everyMerchant, { failures: [{ kind: 'drop', times: 1 }] })
  await expect(wallet()).rejects.toThrow()
})

test('a rebuild shows without a restart', async () => {
  renameSync(root, join(out, 'old'))
  expect((await get(port, '/m/home/')).status).toBe(404)
  const manifest = manifestOf('a', { csp: "default-src 'none'" })
  writeFiles(root, { ...files, 'lobbykit.json': manifest, 'm/home/index.html': 'new home' })
  const { text, headers } = await get(port, '/m/home/')
  expect(text).toBe('new home')
  expect(headers['content-security-policy']).toContain("'none'")
})
