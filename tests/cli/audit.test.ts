import { globSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { launchBrowser } from '#cli/browser/launch.ts'
import { audit } from '#cli/smoke/audit.ts'
import { overlays } from '#cli/smoke/overlays.ts'

test('axe reports a flaw, and a colour that fails only in the other scheme', async () => {
  await using browser = await launchBrowser()
  const page = await browser.newPage()
  await page.setContent(`<!doctype html><html lang="en" data-theme="dark"><title>Flawed</title>
    <style>[data-theme=light] p { color: #ccc }</style>
    <main><h1>Flawed</h1><p>Pale</p><button style="padding: 20px"></button></main>`)
  const rules = (await audit(page)).map(({ detail }) => detail.split(':')[0])
  expect(rules).toEqual(['button-name', 'color-contrast (light)'])
  expect(await page.getAttribute('html', 'data-theme')).toBe('dark')
})

test('smoke opens every named overlay but the one that needs a question', () => {
  const files = ['src/shell/overlay-host.tsx', ...globSync('src/features/*/feature.ts')]
  const table = files.map((file) => readFileSync(file, 'utf8')).join('')
  expect([...overlays, 'confirm'].sort()).toEqual(table.match(/\w+(?=: async)/g).sort())
})
