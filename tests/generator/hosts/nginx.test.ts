import { symlinkSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { listen } from '#cli/server/listen.ts'
import { buildSmall, script } from '#tests/cli/built-site.ts'
import { brandFile, folderOf, get, liveSettings, lobbykit } from '#tests/cli/support.ts'
import { writeFiles } from '#tests/write-files.ts'
import { needsNginx, startNginx } from './nginx-server.ts'

describe('a release under real nginx', needsNginx, () => {
  const project = folderOf()
  const current = join(project, 'current')
  let gateway = null
  let nginx = null
  let first = ''
  const ask = (path, headers) => get(nginx.port, path, headers)

  async function release(name, out, url = `http://127.0.0.1:${gateway.port}/api/v2`) {
    const brand = brandFile('a', { ...liveSettings(url), name, languages: ['EN', 'VI'] })
    await buildSmall(writeFiles(project, { 'brands/a.json': brand }), { out })
    const { stdout, stderr } = await lobbykit(['release', '--out', out], { cwd: project }).done
    expect(stdout, stderr).toMatch(/^releases\/a\/nginx-\w{10}\n$/)
    return join(project, stdout.trim())
  }

  beforeAll(async () => {
    gateway = await listen(async (request, response) => {
      const { url, method, headers } = request
      const { length } = await text(request)
      response.writeHead(url.includes('gone') ? 404 : 200)
      response.end(JSON.stringify({ url, method, headers, length }))
    })
    first = await release('First', 'dist')
    symlinkSync(first, current)
    nginx = await startNginx(current)
  })
  afterAll(() => Promise.all([nginx?.close(), gateway?.close()]))

  test('a page is compressed, revalidated and guarded', async () => {
    const { status, headers, body } = await ask('/m/noticeDetail/', { 'accept-encoding': 'gzip' })
    expect([status, String(gunzipSync(body)).trim()]).toEqual([200, 'First at /m/noticeDetail/'])
    expect(headers).toMatchObject({
      'content-type': 'text/html; charset=utf-8',
      'cache-control': 'no-cache',
      'content-security-policy': "default-src 'self'; frame-ancestors 'self'",
      'x-content-type-options': 'nosniff',
      'strict-transport-security': 'max-age=31536000',
    })
  })

  test.each([
    ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
    ['br;q=0.5', 'br', brotliDecompressSync],
    ['br;q=0, gzip', 'gzip', gunzipSync],
    ['identity', undefined, String],
  ])('a script for "%s" comes as %s', async (accepted, encoding, unpack) => {
    const { headers, body } = await ask('/m/_assets/app.1.js', { 'accept-encoding': accepted })
    expect(headers['content-encoding']).toBe(encoding)
    expect(String(unpack(body))).toBe(script)
    expect(headers).toMatchObject({
      'content-type': expect.stringMatching(/^text\/javascript/),
      'content-length': String(body.length),
      'cache-control': 'public, max-age=31536000, immutable',
      'x-content-type-options': 'nosniff',
      vary: 'Accept-Encoding',
    })
  })

  test('an asset without a compressed copy comes as it is', async () => {
    expect((await ask('/m/_assets/tiny.1.css', { 'accept-encoding': 'br' })).text).toBe('a{}')
  })

  test.each([
    ['/m/noticeDetail?id=7', 301, '/m/noticeDetail/?id=7'],
    ['/m/register.html?r=a%26b', 301, '/m/register/?r=a%26b'],
    ['/m/register.html/', 301, '/m/register/'],
    ['/m/nowhere?a=1', 302, '/m/home/?a=1'],
    ['/m/old.html', 302, '/m/home/'],
    ['/elsewhere/', 302, '/m/home/'],
    ['/m/vi/nowhere/', 302, '/m/vi/home/'],
    ['/m/vi/', 302, '/m/vi/home/'],
    ['/M/VI/NOTICEdetail?id=A', 302, '/m/vi/noticeDetail/?id=A'],
    ['/m/vi/bonus-100%?a=%20', 302, '/m/vi/home/?a=%20'],
  ])('%s leads on, and names no port', async (path, status, location) => {
    expect(await ask(path)).toMatchObject({ status, headers: { location } })
  })

  test.each(['/m/_assets/gone.2.js', '/favicon.ico', '/nginx.conf', '/lobbykit.json', '/sandbox/'])(
    '%s is a 404 that nobody keeps',
    async (path) => {
      const { status, headers } = await ask(path, { 'accept-encoding': 'br' })
      expect([status, headers['cache-control']]).toEqual([404, undefined])
    },
  )

  test('any other bad request stays one, since home would be refused too', async () => {
    expect((await ask('/wps/100%')).status).toBe(400)
    expect((await ask('/m/caf%C3%A9?a=%', { host: 'no/host' })).status).toBe(400)
  })

  test('a call reaches the gateway whole, and its refusal comes back', async () => {
    const response = await fetch(`http://127.0.0.1:${nginx.port}/wps/kyc/a.js?q=a%26b`, {
      method: 'POST',
      headers: { X_Token: 'abc', 'X-Forwarded-For': '192.0.2.1' },
      body: 'x'.repeat(3_000_000),
    })
    expect(await response.json()).toMatchObject({
      url: '/api/v2/kyc/a.js?q=a%26b',
      method: 'POST',
      length: 3_000_000,
      headers: { x_token: 'abc', 'x-forwarded-for': '127.0.0.1' },
    })
    expect(await ask('/wps/gone')).toMatchObject({ status: 404, text: expect.stringMatching(/^{/) })
  })

  test('moving the link releases a brand, and moving it back rolls it back', async () => {
    const shown = []
    for (const folder of [await release('Second', 'next'), first]) {
      unlinkSync(current)
      symlinkSync(folder, current)
      shown.push((await ask('/m/home/')).text.trim())
    }
    expect(shown).toEqual(['Second at /m/home/', 'First at /m/home/'])
  })

  test('a gateway on https must speak it', async () => {
    const secure = await startNginx(
      await release('Tls', 'tls', `https://127.0.0.1:${gateway.port}`),
    )
    const { status } = await get(secure.port, '/wps/x').finally(secure.close)
    expect(status).toBe(502)
  })
})
