import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { brotliDecompressSync, gunzipSync } from 'node:zlib'
import sirv from 'sirv'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { readBrands } from '#cli/brands.ts'
import { launchBrowser, phone } from '#cli/browser/launch.ts'
import { settler } from '#cli/browser/settle.ts'
import { listen } from '#cli/server/listen.ts'
import { localSite } from '#cli/server/site.ts'
import { buildSites } from '#generator/build/build.ts'
import { openRenderer } from '#generator/build/renderer.ts'
import { readManifest } from '#generator/emit/manifest.ts'
import { sourcesKey } from '#generator/incremental/sources.ts'
import { stampOf } from '#generator/incremental/tree.ts'
import { packageRoot } from '#integration/paths.ts'
import { seedCatalogue } from '#sandbox/catalogue/seed.ts'
import { createSandbox } from '#sandbox/sandbox.ts'
import { goOffline, kept } from '#tests/e2e/harness/worker.ts'
import { legalPages } from '#tests/generator/config/folder.ts'
import { writeFiles } from '#tests/write-files.ts'
import { folderWith, hashTree, readTree } from './folders.ts'
import { startPlatform } from './platform.ts'

const markup = `</script><script>ran=1</script>"'<!--$&`
const project = folderWith()
const out = join(project, 'dist')
const platform = await startPlatform()

const cdnFiles = sirv(join(out, 'quince'), { dev: true, etag: true })
const cdnState = { isDown: false }
const cdn = await listen((request, response) => {
  if (cdnState.isDown) return request.socket.destroy()
  response.setHeader('access-control-allow-origin', '*')
  if (!request.url.startsWith('/site/')) return response.writeHead(404).end()
  request.url = request.url.slice('/site'.length).replace('/pictures/', '/_assets/')
  cdnFiles(request, response)
})
const assetHost = `http://127.0.0.1:${cdn.port}/site`
afterAll(() => Promise.all([platform.close(), cdn.close()]))

const brand = (name, primary, more) => ({
  name,
  merchantCode: `${name.toLowerCase()}01`,
  languages: ['EN'],
  theme: { primary },
  categories: ['RNG', 'FISH'],
  ...more,
})
const brands = {
  medlar: brand('Medlar', '#0a7d5b', { name: `Medlar${markup}`, languages: ['EN', 'VI'] }),
  quince: brand('Quince', '#c2185c', { cdn: { assetHost, imageHosts: [`${assetHost}/m`] } }),
  sorrel: brand('Sorrel', '#1565c1', {
    ...platform.settings,
    languages: ['EN', 'VI'],
    pages: legalPages,
  }),
}
const ids = Object.keys(brands)

// These builds share their compiled code with each other only, so the first is a clean one.
const options = { cwd: project, env: { ...process.env, LOBBYKIT_CACHE: '' } }
const node = (...args) => promisify(execFile)(process.execPath, args, options)
const build = (from, ...args) => node(join(from, 'src/cli/main.ts'), 'build', ...args)
const builtBy = ({ stdout }) => stdout.match(/^\w+(?= +\d+ .+ MB)/gm) ?? []

/** The same package at another path, with its packages behind a link. */
async function copyOfPackage() {
  const folder = folderWith()
  for (const name of [
    'src',
    'public',
    'schemas',
    'markets',
    'scripts',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
  ]) {
    await cp(join(packageRoot, name), join(folder, name), { recursive: true })
  }
  symlinkSync(join(packageRoot, 'node_modules'), join(folder, 'node_modules'), 'junction')
  return folder
}

const files = {}
const pagesOf = (id) => Object.entries(files[id]).filter(([path]) => path.endsWith('.html'))
let copy = ''
let printed = { stdout: '', stderr: '' }

beforeAll(async () => {
  for (const id of ids) writeFiles(project, { [`brands/${id}.json`]: brands[id] })
  copy = await copyOfPackage()
  printed = await build(packageRoot)
  for (const id of ids) files[id] = readTree(join(out, id))
})

test('prints progress and a table, and leaves only the brands behind', () => {
  expect(printed.stderr).toMatch(/Compiling.*Rendering pages/s)
  expect(printed.stderr).not.toMatch(/warn/i)
  for (const id of ids) expect(printed.stdout).toMatch(new RegExp(`^${id} +\\d+ .+ MB .+ s$`, 'm'))
  expect(readdirSync(out)).toEqual(ids)
})

test.each(ids)('the manifest of %s lists its files, and its pages carry its policy', async (id) => {
  const { csp, files: listed, pages } = await readManifest(join(out, id))
  const { 'lobbykit.json': _, ...hashes } = hashTree(join(out, id))
  expect(
    Object.fromEntries(Object.entries(listed).map(([path, { sha256 }]) => [path, sha256])),
  ).toEqual(hashes)
  for (const { path } of pages) expect(listed).toHaveProperty([`${path.slice(1)}index.html`])
  const start = `<head><meta charset="utf-8"><meta http-equiv="Content-Security-Policy" content="${csp}">`
  for (const [, html] of pagesOf(id)) expect(html).toContain(start)
})

test('a brand has only its own routes, and home at every root', () => {
  const { medlar } = files
  expect(medlar['m/live-games/index.html']).toBeUndefined()
  expect(medlar['m/vi/home/index.html']).toContain('lang="vi"')
  expect(medlar['m/vi/index.html']).toBe(medlar['m/vi/home/index.html'])
  for (const path of ['index.html', 'm/index.html', 'm/index/index.html']) {
    expect(medlar[path]).toBe(medlar['m/home/index.html'])
  }
})

test('a page links one stylesheet and carries only the lobby that it shows', () => {
  const html = files.sorrel['m/slot-games/index.html']
  expect(html.match(/rel="stylesheet"/g)).toHaveLength(1)
  expect(html).toMatch(/>Heron Harbour</)
  const { route, snapshot } = JSON.parse(html.match(/id="page-data">(.*?)<\/script>/)[1])
  expect(route).toBe('slots')
  expect(Object.keys(snapshot).filter((key) => key.startsWith('list:'))).toEqual(['list:RNG'])
})

test('every asset is named by another file, and its compressed forms match it', () => {
  const bytes = readTree(join(out, 'medlar'), (content) => content)
  const { 'lobbykit.json': _, ...served } = files.medlar
  const everything = Object.values(served).join()
  const assets = Object.keys(served).filter((path) => /^m\/_assets\/.*(?<!\.br|\.gz)$/.test(path))
  expect(assets.filter((path) => !everything.includes(path.split('/').at(-1)))).toEqual([])
  const sheet = assets.find((path) => path.endsWith('.css'))
  expect(brotliDecompressSync(bytes[`${sheet}.br`]).toString()).toBe(served[sheet])
  expect(gunzipSync(bytes[`${sheet}.gz`]).toString()).toBe(served[sheet])
})

const holding = (id, text) =>
  Object.keys(files[id]).filter((path) =>
    files[id][path].toLowerCase().includes(text.toLowerCase()),
  )

test.each(ids)('nothing of %s is in another brand', (id) => {
  expect(holding(id, id)).toContain('m/home/index.html')
  for (const other of ids.filter((other) => other !== id)) {
    expect([id, brands[id].theme.primary].flatMap((marker) => holding(other, marker))).toEqual([])
  }
})

test('no output names a folder of this machine or the address behind the proxy', () => {
  const secrets = [project, packageRoot, platform.settings.gateway.url]
  for (const id of ids) expect(secrets.flatMap((text) => holding(id, text))).toEqual([])
})

test('nothing from the sandbox is in a live brand', () => {
  const game = seedCatalogue().games.find(({ type }) => type === 'RNG')
  for (const marker of ['/sandbox/art/', 'Sandbox123', 'member1', game.name]) {
    expect(holding('quince', marker), marker).not.toEqual([])
    expect(holding('sorrel', marker), marker).toEqual([])
  }
})

test('a live brand lists its public pages for search engines, and hides the rest', () => {
  const { sorrel } = files
  const origin = platform.settings.siteUrl
  const listed = sorrel['sitemap.xml'].match(/(?<=<loc>)[^<]+/g)
  expect(listed).toEqual(expect.arrayContaining([`${origin}/m/home/`, `${origin}/m/vi/help/`]))
  expect(listed.filter((address) => /wallet|member|login|play\/|Detail/.test(address))).toEqual([])
  expect(sorrel['robots.txt']).toContain(`Sitemap: ${origin}/sitemap.xml`)
  for (const [path, html] of pagesOf('sorrel')) {
    const canonical = html.match(/rel="canonical" href="(.*?)"/)?.[1]
    expect(html.includes('content="noindex"'), path).toBe(!canonical)
    if (canonical) expect(listed).toContain(canonical)
  }
  for (const address of listed) {
    const html = sorrel[`${address.slice(origin.length + 1)}index.html`]
    expect(html).toContain(`rel="canonical" href="${address}"`)
  }

  const slots = sorrel['m/vi/slot-games/index.html']
  expect(slots.match(/(?<=rel="alternate" )[^>]+/g)).toEqual([
    `hreflang="en" href="${origin}/m/slot-games/"`,
    `hreflang="vi" href="${origin}/m/vi/slot-games/"`,
    `hreflang="x-default" href="${origin}/m/slot-games/"`,
  ])
  expect(slots).toMatch(/name="description" content="[^"]+ tại Sorrel/)
  const picture = slots.match(/og:image" content="(.*?)"/)[1]
  expect(Object.keys(sorrel)).toContain(picture.slice(origin.length + 1))
})

test('a demo brand is listed nowhere', () => {
  expect(files.medlar['sitemap.xml']).toBeUndefined()
  for (const [, html] of pagesOf('medlar')) expect(html).toContain('content="noindex"')
})

describe('in a browser', () => {
  const sandbox = createSandbox()
  const sites = {}
  let browser = null
  beforeAll(async () => {
    browser = await launchBrowser()
    for (const id of ['medlar', 'quince']) sites[id] = await localSite(join(out, id), sandbox)
  })
  afterAll(async () => {
    await Promise.all([browser, ...Object.values(sites)].map((open) => open?.close()))
    sandbox.close()
  })

  // A page left open goes on animating, at the cost of every later test.
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))

  async function open(id, path, destination = path) {
    const page = await browser.newPage(phone)
    const [errors, requested] = [[], []]
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('request', (request) => requested.push(request.url()))
    const settle = settler(page)
    await page.goto(sites[id].origin + path, { waitUntil: 'commit' })
    await page.waitForURL(sites[id].origin + destination)
    await settle()
    return { page, errors, requested }
  }

  test('scripts and styles come from the asset host, under the policy', async () => {
    const { page, errors, requested } = await open('quince', '/m/home/')
    const code = requested.filter((url) => /\.(js|css)$/.test(url))
    expect(code.length).toBeGreaterThan(3)
    expect(code.filter((url) => !url.startsWith(`${assetHost}/m/_assets/`))).toEqual([])
    expect(await page.locator('astro-island:not([ssr])').count()).toBeGreaterThan(0)
    expect(errors).toEqual([])
    await expect(page.addScriptTag({ content: 'ran=1' })).rejects.toThrow(/Content.Security.Policy/)
  })

  test('the worker keeps what the asset and image hosts serve, under the policy', async () => {
    const page = await browser.newPage({ ...phone, serviceWorkers: 'allow' })
    const settle = settler(page)
    const icon = Object.keys(files.quince).find((path) => path.includes('icon-small'))
    // The image host's address for it, which the worker does not take for a hashed file.
    const src = `${assetHost}/m/pictures/${icon.split('/').at(-1)}`
    const show = (src) => {
      const image = Object.assign(new Image(), { src })
      document.querySelector('main').append(image)
      return image.decode()
    }
    await page.goto(`${sites.quince.origin}/m/home/`)
    await page.evaluate(show, src)
    await expect
      .poll(async () => (await kept(page)).pictures.join(), { timeout: 30_000 })
      .toContain('/pictures/icon-small')

    await goOffline(page)
    cdnState.isDown = true
    onTestFinished(() => {
      cdnState.isDown = false
    })
    await page.goto(`${sites.quince.origin}/m/home/`)
    await settle()
    expect(await page.getByText('You are offline').count()).toBe(1)
    await page.evaluate(show, src)
  })

  test('markup in a name stays text', async () => {
    const { page, errors } = await open('medlar', '/m/home/')
    expect(await page.title()).toContain(brands.medlar.name)
    expect(await page.evaluate('lobbykitSite.brand.name')).toBe(brands.medlar.name)
    expect(errors).toEqual([])
  })

  test('an alias keeps its query', async () => {
    const { errors } = await open('medlar', '/m/vi/fishing-games/?a=1#b', '/m/vi/fish-games/?a=1#b')
    expect(errors).toEqual([])
  })

  test('the page for unknown paths leads home in the language of the path', async () => {
    const page = await browser.newPage(phone)
    const body = files.medlar['404.html']
    await page.route(/nowhere/, (route) =>
      route.fulfill({ status: 404, body, contentType: 'text/html' }),
    )
    for (const root of ['/m/', '/m/vi/']) {
      await page.goto(`${sites.medlar.origin}${root}nowhere?a=1`, { waitUntil: 'commit' })
      await page.waitForURL(/\/home\//)
      expect(page.url()).toBe(`${sites.medlar.origin}${root}home/?a=1`)
    }
  })
})

test('with nothing changed, a build writes nothing and loads nothing heavy', async () => {
  const trace = `import { registerHooks } from 'node:module'
    registerHooks({ load: (url, context, next) => (console.error(url), next(url, context)) })`
  writeFiles(project, { 'trace.mjs': trace })
  const before = stampOf(out)
  const main = join(packageRoot, 'src/cli/main.ts')
  const { stdout, stderr } = await node('--import', './trace.mjs', main, 'build')
  expect(stdout).toBe('3 brands in dist are up to date.\nIndexed by search engines: sorrel.\n')
  expect(stampOf(out)).toBe(before)
  expect(stderr).toContain('/incremental/key.ts')
  expect(stderr).not.toMatch(/node_modules\/(astro|vite|rolldown|sharp|hono)\/|\/renderer\.ts/)
})

test('--force builds a brand that is up to date', async () => {
  // A live brand's key has no catalogue, so only a build that really starts reads this file.
  const refused = build(packageRoot, 'sorrel', '--force', '--games', 'absent.csv')
  await expect(refused).rejects.toThrow('absent.csv  does not exist')
  expect(builtBy(await build(packageRoot, 'sorrel', '--games', 'absent.csv'))).toEqual([])
})

test('two builds at once, one compiling at another path and one not, give the same bytes', async () => {
  platform.state.refuses = /./
  const results = await Promise.all([
    build(copy, '--shard', '1/2', '--out', 'again', '--force'),
    build(packageRoot, 'quince', 'sorrel', '--out', 'again'),
  ])
  expect(results.map(builtBy)).toEqual([
    ['medlar', 'sorrel'],
    ['quince', 'sorrel'],
  ])
  expect(results.map(({ stderr }) => stderr.includes('Compiling'))).toEqual([true, false])
  const [first, again] = [hashTree(out), hashTree(join(project, 'again'))]
  expect(Object.keys({ ...first, ...again }).filter((f) => first[f] !== again[f])).toEqual([])
})

test('only changed and damaged brands are built again, to the bytes of the shards', async () => {
  writeFiles(project, { 'brands/quince.json': { ...brands.quince, name: 'Japonica' } })
  rmSync(join(out, 'medlar/m/vi/home/index.html'))
  const untouched = stampOf(join(out, 'sorrel'))
  // The first shard is there already.
  rmSync(join(project, 'again/quince'), { recursive: true })
  const results = await Promise.all([
    build(packageRoot),
    build(copy, '--shard', '2/2', '--out', 'again'),
  ])
  expect(results.map(builtBy)).toEqual([['medlar', 'quince'], ['quince']])
  expect(results.map(({ stderr }) => stderr).join()).not.toContain('Compiling')
  expect(stampOf(join(out, 'sorrel'))).toBe(untouched)
  expect(readTree(join(out, 'quince'))['m/home/index.html']).toContain('Japonica')
  expect(hashTree(out)).toEqual(hashTree(join(project, 'again')))
})

describe('on a bad day', () => {
  const main = join(packageRoot, 'src/cli/main.ts')
  let good = ''
  const stamps = () => ids.map((id) => stampOf(join(out, id))).join()
  beforeAll(() => {
    writeFiles(project, {
      'brands/quince.json': brands.quince,
      'brands/medlar.json': { ...brands.medlar, name: 'Renamed' },
    })
    good = stamps()
  })
  afterEach(() => expect(stamps()).toBe(good))

  /** Sends the signal once pages are being rendered. */
  async function interrupt(signal) {
    const child = spawn(process.execPath, [main, 'build', 'quince', 'medlar'], options)
    const ended = once(child, 'close')
    child.stderr.on('data', (text) => text.includes('Rendering') && child.kill(signal))
    expect(await ended).toEqual([null, signal])
  }

  test('with the gateway down, --refresh says so and keeps the lobby', async () => {
    const { stdout, stderr } = await build(packageRoot, 'sorrel', '--refresh')
    expect(stderr).toMatch(
      /sorrel \(vi\): could not read the lobby from http.+Keeping the snapshot/,
    )
    expect(stdout).toContain('up to date')
  })

  test('an unknown inline script in the last brand fails the build', async () => {
    const data = join(project, '.lobbykit')
    const warn = console.error
    vi.stubEnv('LOBBYKIT_CACHE', '')
    onTestFinished(() => void vi.unstubAllEnvs())
    {
      await using renderer = openRenderer({ folder: out, data, sources: sourcesKey(), warn })
      const building = buildSites(await readBrands({ dir: join(project, 'brands') }), {
        out,
        renderer: {
          ...renderer,
          // One page stands in for all, to save time.
          async render(task) {
            const { pages, ...rest } = await renderer.render({
              ...task,
              pages: [{ route: 'login' }],
            })
            const stray = pages[0].includes('Sorrel') ? '<script>stray()</script>' : ''
            return { ...rest, pages: task.pages.map(() => pages[0] + stray) }
          },
        },
        snapshotOf: async () => ({}),
      })
      await expect(building).rejects.toThrow('would block: stray()')
    }
    expect(readdirSync(out)).toEqual(ids)
  })

  test('a full disk is named', async () => {
    // A real disk where one may be mounted, seen by this shell alone. Elsewhere, a limit on files.
    const disk =
      'mount -t tmpfs -o size=$(($(du -sk dist/quince | cut -f1) * 3 / 2 + 3000))k none small'
    mkdirSync(join(project, 'small'))
    const canMount = spawnSync('unshare', ['-rm', 'sh', '-c', disk], options).status === 0
    const script = `${canMount ? disk : ':'}; cp -R dist/quince small
      (${canMount ? ':' : 'ulimit -f 100'}; exec "$@"); echo $?; ls -A small; diff -r dist/quince small/quince`
    const command = [
      'sh',
      '-c',
      script,
      '-',
      process.execPath,
      main,
      'build',
      'quince',
      '--out',
      'small',
    ]
    const [tool, ...args] = canMount ? ['unshare', '-rm', ...command] : command
    const { stdout, stderr } = await promisify(execFile)(tool, args, options)
    expect(stdout).toBe('1\nquince\n')
    expect(stderr).toContain(canMount ? 'The disk is full' : 'size limit')
    expect(stderr).toMatch(/Nothing in small was changed.\n$/)
  })

  test('a build that is told to stop clears up', async () => {
    await interrupt('SIGTERM')
    expect(readdirSync(out)).toEqual(ids)
  })

  test('a killed build leaves its work', async () => {
    await interrupt('SIGKILL')
    expect(readdirSync(out)).not.toEqual(ids)
  })
})

test('the next build clears up, and gives the bytes of the first', async () => {
  writeFiles(project, { 'brands/medlar.json': brands.medlar })
  expect(builtBy(await build(packageRoot))).toEqual(['quince'])
  expect(readdirSync(out)).toEqual(ids)
  expect(readTree(join(out, 'quince'))).toEqual(files.quince)
})
