import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cpSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import type { Page } from 'playwright'
import { launchBrowser, phone } from '#cli/browser/launch.ts'
import { settler } from '#cli/browser/settle.ts'
import { packageRoot } from '#integration/paths.ts'
import type { Figures, Suite } from './case.ts'
import { createFleet } from './fleet.ts'

/** Makes `folder` a copy of this package whose sources can be edited. */
export function copyPackage(folder: string): void {
  for (const name of ['markets', 'package.json', 'public', 'schemas', 'src', 'tsconfig.json']) {
    cpSync(join(packageRoot, name), join(folder, name), { recursive: true })
  }
  const packages = fileURLToPath(new URL('..', import.meta.resolve('astro/package.json')))
  symlinkSync(packages, join(folder, 'node_modules'), 'junction')
}

/** Each edits a file and names what shows on home once it has arrived. Every screen has buttons. */
const saves = {
  component: {
    file: 'src/ui/button.tsx',
    edit: (text: string) => text.replaceAll('<button', '<button data-saved'),
    shown: '[data-saved]:visible',
  },
  stylesheet: {
    file: 'src/ui/button.module.css',
    edit: (text: string) => `${text}\nhead, title { display: block }`,
    shown: 'title:visible',
  },
  brand: {
    file: 'brands/brand1.json',
    edit: (text: string) => text.replace('Brand 1', 'Saved'),
    shown: 'header img[alt=Saved]:visible',
  },
}

async function timeSaves(page: Page, folder: string, started: number, address: string) {
  const settle = settler(page)
  const since = (start: number) => (performance.now() - start) / 1000
  await page.addInitScript(() => localStorage.setItem('ageConfirmed', '99'))
  await page.goto(address, { timeout: 120_000 })
  const figures: Figures = { 'first page s': since(started) }
  for (const [name, { file, edit, shown }] of Object.entries(saves)) {
    await settle()
    const saved = performance.now()
    writeFileSync(join(folder, file), edit(readFileSync(join(folder, file), 'utf8')))
    // Playwright's own waits look ever more seldom.
    while (
      !(await page
        .locator(shown)
        .count()
        .catch(() => 0))
    ) {
      if (since(saved) > 60) throw new Error(`The change to ${file} was not shown.`)
      await page.waitForTimeout(25)
    }
    figures[`${name} s`] = since(saved)
  }
  return figures
}

async function measureDev(scratch: string): Promise<Figures> {
  const folder = mkdtempSync(join(scratch, 'dev-'))
  copyPackage(folder)
  createFleet(folder, 1)
  await using browser = await launchBrowser()
  const page = await browser.newPage(phone)
  const started = performance.now()
  const dev = spawn(process.execPath, ['src/cli/main.ts', 'dev', '--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const ended = once(dev, 'exit')
  try {
    for await (const line of createInterface(dev.stdout)) {
      const [address] = /http:\S+/.exec(line) ?? []
      if (address) return await timeSaves(page, folder, started, address)
    }
    throw new Error('dev ended before it served a brand.')
  } finally {
    dev.kill()
    await ended
  }
}

export const devSuite: Suite = {
  cases: {
    dev: {
      summary: 'A saved component, stylesheet and brand file, until home shows it',
      prepare: async (scratch) => () => measureDev(scratch),
    },
  },
  budgets: Object.keys(saves).map((name) => ({
    label: `dev: ${name} ÷ one`,
    value: (of) => of('dev', `${name} s`) / of('one', 'seconds'),
    most: 0.2,
  })),
}
