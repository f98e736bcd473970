import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { formatFault } from '#generator/config/fault.ts'
import { loadBrands } from '#generator/config/load.ts'

export const minimal = {
  name: 'Acme',
  merchantCode: 'acme01',
  languages: ['VI', 'EN'],
  theme: { primary: '#00aa55' },
}

const legalPage = (title) => ({
  title,
  sections: [{ type: 'faq', items: [{ question: 'Who?', answer: 'Acme Ltd' }] }],
})

/** What a live brand is warned without. They name no file. */
export const legalPages = { terms: legalPage('Terms'), privacy: legalPage('Privacy') }

export const live = {
  ...minimal,
  gateway: { url: 'https://api.example.com/wps' },
  siteUrl: 'https://www.example.com',
  market: 'generic',
  currency: 'USD',
  timeZone: 'UTC',
  licence: { holder: 'Acme Ltd', number: 'A-1' },
  pages: legalPages,
}

export const svg =
  '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"><path d="M0 0h8v8z"/></svg>'

/** A folder that lasts for one test. Objects are written as indented JSON. */
export function folderOf(files) {
  const dir = mkdtempSync(join(tmpdir(), 'lobbykit-config-'))
  onTestFinished(() => rmSync(dir, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    const raw = typeof content === 'string' || content instanceof Uint8Array
    mkdirSync(dirname(join(dir, name)), { recursive: true })
    writeFileSync(join(dir, name), raw ? content : JSON.stringify(content, null, 2))
  }
  return dir
}

/** Loads the files, and gives the faults as printed, with the folder called `brands`. */
export async function load(files, options = {}) {
  const dir = folderOf(files)
  const { brands, faults } = await loadBrands({ dir, ...options })
  const report = faults.map(formatFault).join('\n').replaceAll(dir, 'brands')
  return { dir, brands, faults, report }
}

export const reportOn = async (content) => (await load({ 'acme.json': content })).report

/** The one brand in the files, which must have no fault, without its temporary path. */
export async function resolved(files, options = {}) {
  const { brands, report } = await load(files, options)
  if (report) throw new Error(report)
  return { ...brands[0], file: undefined }
}
