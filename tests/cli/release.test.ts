import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readTree } from '#tests/generator/build/folders.ts'
import { writeFiles } from '#tests/write-files.ts'
import { buildSmall } from './built-site.ts'
import { brandFile, folderOf, liveSettings, runHere } from './support.ts'

const url = 'http://127.0.0.1:4299/private'

const environments = { staging: { gateway: { url: `${url}/staging` } } }
const projectOf = (settings = { ...liveSettings(url), environments }) =>
  buildSmall(folderOf({ 'brands/a.json': brandFile('a', settings) }))

async function release(cwd, ...args) {
  const result = await runHere(['release', ...args], { cwd })
  const folder = result.stdout.trim()
  return { ...result, folder, files: folder && readTree(join(cwd, folder)) }
}

const holding = (files, wanted) => Object.keys(files).filter((path) => files[path].includes(wanted))

test('for nginx: the address stays out of public/, and the same build is the same release', async () => {
  const cwd = await projectOf()
  const { files, folder } = await release(cwd)
  expect(holding(files, url)).toEqual(['nginx.conf'])
  expect(files).toHaveProperty(['public/m/_assets/app.1.js.br'])
  expect((await release(cwd)).folder).toBe(folder)
  expect(readdirSync(join(cwd, 'releases/a'))).toEqual(['.gitignore', folder.split('/').at(-1)])
})

test('for Netlify', async () => {
  const { files } = await release(await projectOf(), '--target', 'Netlify')
  expect(holding(files, url)).toEqual(['netlify.toml'])
  expect(files).not.toHaveProperty(['public/m/_assets/app.1.js.br'])
  expect(files['netlify.toml'].replace(url, '<url>')).toMatchSnapshot()
  expect(files['public/_headers']).toMatchSnapshot()
})

test('for Cloudflare Pages', async () => {
  const { files } = await release(await projectOf(), '--target', 'cloudflare')
  const path = 'functions/wps/[[path]].js'
  expect(holding(files, url)).toEqual([path])
  for (const name of ['_headers', '_redirects', '_routes.json']) {
    expect(files[`public/${name}`]).toMatchSnapshot(name)
  }
})

test('a direct gateway gets no proxy', async () => {
  const settings = { ...liveSettings(url), gateway: { url, direct: true }, seo: { index: false } }
  const { files } = await release(await projectOf(settings))
  expect(files['nginx.conf']).not.toContain('proxy_pass')
  expect(files['nginx.conf']).toContain('X-Robots-Tag "noindex"')
})

test('a gateway on loopback is a warning, and an error where players would call it', async () => {
  const proxied = await release(await projectOf())
  expect(proxied).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^warning: a: .+loopback/),
  })
  expect(proxied.files['nginx.conf']).not.toContain('X-Robots-Tag')
  const cwd = await projectOf({ ...liveSettings(url), gateway: { url, direct: true } })
  const stderr = expect.stringContaining(`gateway.url names ${url}, which on a player’s phone`)
  expect(await release(cwd)).toMatchObject({ status: 1, stdout: '', stderr })
})

test('a demo brand needs to be told where its sandbox runs', async () => {
  const cwd = await projectOf({})
  expect(await release(cwd)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching('--sandbox'),
  })
  const { files } = await release(cwd, '--sandbox', `${url}/`)
  expect(files['nginx.conf']).toContain(`proxy_pass "${url}/sandbox/game/";`)
  expect(files['nginx.conf']).toContain('X-Robots-Tag "noindex"')
})

test.each([
  [['--env', 'staging'], {}, 1, 'was built with other settings: gatewayUrl, indexed.'],
  [[], { 'dist/a/m/home/index.html': 'edited' }, 1, 'index.html is missing or was changed'],
  [['--to', 'dist/a/m'], {}, 2, 'is inside --out'],
  [['--to', 'taken'], { taken: '' }, 1, 'cannot hold releases'],
  [['--target', 'netlfy'], {}, 2, 'Did you mean "netlify"?'],
])('refuses %j %j', async (args, edits, status, message) => {
  const cwd = writeFiles(await projectOf(), edits)
  const result = await release(cwd, ...args)
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(message) })
  expect(Object.keys(readTree(cwd)).filter((path) => path.includes('public/'))).toEqual([])
})
