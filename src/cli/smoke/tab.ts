import { setTimeout } from 'node:timers/promises'
import { stripVTControlCharacters } from 'node:util'
import type { BrowserContext, Page } from 'playwright'
import { settler, Unsettled } from '#cli/browser/settle.ts'
import { audit } from './audit.ts'
import { inspect } from './inspect.ts'
import type { Check, Problem } from './problem.ts'
import { watch } from './watch.ts'

export type Tab = Awaited<ReturnType<typeof openTab>>

export class WrongPage extends Error {}

function problemOf(error: Error): Problem {
  const [detail = '', ...log] = stripVTControlCharacters(error.message).split('\n')
  if (error instanceof Unsettled) return { kind: 'never finished', detail }
  if (error instanceof WrongPage) return { kind: 'wrong page', detail }
  // Playwright names what it waited for only in the log under its message.
  const awaited = log.find((line) => line.includes('waiting for'))?.replace(/^[\s-]+/, ' ') ?? ''
  return { kind: 'step failed', detail: detail + awaited }
}

/** Runs in the page: starts the lazy images that no earlier page has tried. */
function wakeImages(seen: Record<string, true>) {
  const unseen = [...document.images].filter((image) => !seen[image.src])
  const waiting = unseen.filter((image) => !image.complete)
  for (const image of waiting) image.loading = 'eager'
  return { all: unseen.map((image) => image.src), woken: waiting.length }
}

async function pictureOf(page: Page): Promise<Buffer> {
  await page.evaluate(() => scrollTo({ top: 0, behavior: 'instant' }))
  return page.screenshot({ type: 'jpeg', quality: 80 })
}

export interface TabOptions {
  /** Milliseconds that any one wait may take. */
  timeout: number
  pictures?: boolean
}

/** A watched page, reused from check to check. A site's tabs share `seenImages`. */
export async function openTab(
  context: BrowserContext,
  { timeout, pictures }: TabOptions,
  seenImages: Record<string, true>,
) {
  const page = await context.newPage()
  page.setDefaultTimeout(timeout)
  const settle = settler(page, timeout)
  const drain = await watch(page)

  /** Takes the steps, which end by settling, then holds the page they end on to every rule. */
  async function check(name: string, steps: () => Promise<void>, audited = false): Promise<Check> {
    const started = performance.now()
    let found: Problem[]
    try {
      await steps()
      const { all, woken } = await page.evaluate(wakeImages, seenImages)
      if (woken > 0) await settle()
      for (const address of all) seenImages[address] = true
      found = await inspect(page)
      if (audited) found.push(...(await audit(page)))
    } catch (error) {
      found = [problemOf(error as Error)]
    }
    const unique = new Map([...drain(), ...found].map((each) => [each.kind + each.detail, each]))
    const seconds = (performance.now() - started) / 1000
    // A page whose script never yields gives no picture either.
    const picture = pictures
      ? await Promise.race([
          pictureOf(page).catch(() => undefined),
          setTimeout(timeout, undefined, { ref: false }),
        ])
      : undefined
    return { name, problems: [...unique.values()], seconds, picture }
  }

  return { page, settle, check }
}
