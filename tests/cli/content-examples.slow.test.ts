// The two whole brands of docs/content.md, taken from the page itself.
import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, test } from 'vitest'
import { packageRoot } from '#integration/paths.ts'
import { readTree } from '#tests/generator/build/folders.ts'
import { folderOf, lobbykit } from './support.ts'

const timeout = 600_000
const page = readFileSync(join(packageRoot, 'docs/content.md'), 'utf8')

/** A project with the page's brand file, and a stand-in for each file that it names. */
async function projectOf(id, edit = (text) => text) {
  const [, text] = new RegExp(`brands/${id}\\.json\`:\\s+\`{3}json([^\`]+)`).exec(page)
  const files = { [`brands/${id}.json`]: edit(text) }
  for (const [, name] of text.matchAll(new RegExp(`"(${id}/[^"]+)"`, 'g'))) {
    const create = { width: 1200, height: 600, channels: 3, background: '#c33' }
    const content = name.endsWith('.md')
      ? `\ufeff# Heading of ${name}\r\n\r\nWords.\r\n`
      : await sharp({ create }).png().toBuffer()
    for (const tag of ['vi', 'en']) files[`brands/${name.replace('{lang}', tag)}`] = content
  }
  const cwd = folderOf(files)
  symlinkSync(join(packageRoot, 'node_modules'), join(cwd, 'node_modules'))
  async function run(...args) {
    const { status, stdout, stderr } = await lobbykit(args, { cwd }).done
    expect([status, stderr.match(/.*warning.*/g)], stdout + stderr).toEqual([0, null])
    return stdout
  }
  return { run, built: () => readTree(join(cwd, 'dist', id)) }
}

test('the Vietnamese brand has its campaign only while that runs', { timeout }, async () => {
  const { run, built } = await projectOf('senvang')
  expect(await run('build', '--at', '2027-01-31')).toContain('2027-02-01 00:00')
  const early = Object.entries(built()).filter(([, text]) => /\/tet\b|Heading of/.test(text))
  expect(early.map(([path]) => path)).toEqual([])

  await run('build', '--at', '2027-02-06')
  const files = built()
  expect(files['m/home/index.html']).toContain('href="/m/tet/"')
  expect(files['m/en/tet/index.html']).toMatch(/Heading of senvang.*<form.*type="password"/s)
  await run('smoke')
})

test('the Brazilian brand has its legal pages and seals', { timeout }, async () => {
  const printed = await lobbykit(['sandbox', '--port', '0'], { cwd: folderOf() }).printed('/wps')
  const [gateway] = /http\S+\/wps/.exec(printed)
  const { run, built } = await projectOf('aurora', (text) =>
    text.replace(/https:\S+\/wps/, gateway),
  )
  await run('build')
  const files = built()
  for (const slug of ['terms', 'privacy', 'responsible-gambling']) {
    expect(files['m/home/index.html']).toContain(`href="/m/${slug}/"`)
    expect(files['sitemap.xml']).toContain(`https://aurora.bet.br/m/${slug}/`)
  }
  expect(files['m/home/index.html']).toContain('alt="Autorizado"')
  await run('smoke')
})
