import { readFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import type { RunOptions } from 'axe-core'
import type { Page } from 'playwright'
import type { Problem } from './problem.ts'

/** `all` is every page that smoke visits, the age gate and the overlays. */
export type AuditScope = 'home' | 'all'

const axeSource = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8')

const everything = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice']
const colours = ['color-contrast', 'link-in-text-block']

async function violations(page: Page, runOnly: string[], note = ''): Promise<Problem[]> {
  // A frame holds a provider's page, not ours.
  const options: RunOptions = { runOnly, iframes: false, resultTypes: ['violations'] }
  // Left alone, the builder would send axe again for each run and open a page to finish it in.
  const builder = new AxeBuilder({ page, axeSource: ';' }).setLegacyMode()
  const { violations } = await builder.options(options).analyze()
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary = '' }): Problem => {
      const reason = failureSummary.split('\n')[1]?.trim()
      return { kind: 'accessibility', detail: `${id}${note}: ${html.slice(0, 160)} ${reason}` }
    }),
  )
}

// The next two run in the page.

/** Whatever happens to be scrolling under a sticky bar would count as too small a target. */
function unstick(): () => void {
  const held = [...document.body.querySelectorAll('*')]
    .filter((element) => getComputedStyle(element).position === 'sticky')
    .map((bar) => bar.animate({ top: 'auto', bottom: 'auto' }, { fill: 'forwards' }))
  return () => {
    for (const each of held) each.cancel()
  }
}

function switchScheme(): string {
  const { dataset } = document.documentElement
  dataset.theme = dataset.theme === 'light' ? 'dark' : 'light'
  return dataset.theme
}

/** What axe finds on a page as it stands. The other scheme differs only in its colours. */
export async function audit(page: Page): Promise<Problem[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axeSource)
  const restick = await page.evaluateHandle(unstick)
  const found = await violations(page, everything)
  const other = await page.evaluate(switchScheme)
  found.push(...(await violations(page, colours, ` (${other})`)))
  await page.evaluate(switchScheme)
  await restick.evaluate((undo) => undo())
  return found
}
