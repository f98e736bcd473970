import type { BrowserContext } from 'playwright'
import type { Language } from '#contract/locales.ts'
import type { Manifest } from '#generator/emit/manifest.ts'
import { planVisits, type Visit } from './plan.ts'
import type { Check } from './problem.ts'
import { logIn, passAgeGate, playGame, shareSession, visit } from './steps.ts'
import { openTab, type Tab } from './tab.ts'

interface Options {
  manifest: Manifest
  language: Language
  /** Milliseconds that any one wait may take. */
  timeout: number
  onCheck(check: Check): void
}

/** Goes through one site as a guest, a member and an agent, two pages at a time. */
export async function walk(context: BrowserContext, options: Options): Promise<void> {
  const { manifest, language, timeout, onCheck } = options
  const { visits, otherHomes, lobbies } = planVisits(manifest, language)
  const seenImages = {}
  const open = () => openTab(context, timeout, seenImages)
  const [first, second] = await Promise.all([open(), open()])

  const step = async (name: string, steps: () => Promise<void>) => {
    const check = await first.check(name, steps)
    onCheck(check)
    return !check.problems.some(({ kind }) => kind === 'step failed' || kind === 'never finished')
  }
  const visitAll = async (queue: Visit[]) => {
    const work = async (tab: Tab) => {
      // Both tabs draw from one iterator, so each page is visited once.
      for (const each of next) onCheck(await tab.check(each.path, () => visit(tab, each)))
    }
    const next = queue.values()
    await Promise.all([work(first), work(second)])
  }

  // What follows a failed step would only fail for the same reason, a timeout at a time.
  if (!(await step('age gate', () => passAgeGate(first)))) return
  await visitAll(visits.filter(({ as }) => as === 'guest'))
  for (const role of ['member', 'agent'] as const) {
    const queue = visits.filter(({ as }) => as === role)
    if (role === 'agent' && queue.length === 0) continue
    const signedIn = await step(`log in as ${role}`, async () => {
      await logIn(first, role)
      await shareSession(first, second)
    })
    if (!signedIn) continue
    if (role === 'member') await step('play a game', () => playGame(first, lobbies))
    await visitAll(queue)
  }
  // Last, since a site may remember the language.
  await visitAll(otherHomes)
}
