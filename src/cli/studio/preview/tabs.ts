import { Refused } from '#cli/studio/refusal.ts'
import type { Stage } from './stage.ts'

/** Each holds a port and a sandbox. The one that has waited longest gives way, and can come back. */
export const MOST_TABS = 6

interface Tab {
  stage: Promise<Stage>
  /** Counts its requests. */
  latest: number
  queue: Promise<unknown>
}

export type Tabs = ReturnType<typeof openTabs>

/** The browser tabs that show a preview. */
export function openTabs() {
  const tabs = new Map<string, Tab>()
  const closing = new Set<Promise<unknown>>()
  let isClosed = false

  function drop(name: string): void {
    const tab = tabs.get(name)
    if (!tab) return
    tabs.delete(name)
    tab.latest++
    const closed = tab.queue.then(async () => (await tab.stage).close()).catch(() => {})
    closing.add(closed)
    closed.then(() => closing.delete(closed))
  }

  return {
    /** A tab's requests take turns, and one that a later one has overtaken is not begun. */
    inTurn<Result>(
      name: string,
      open: () => Promise<Stage>,
      work: (stage: Stage) => Promise<Result>,
    ): Promise<Result | undefined> {
      if (isClosed) throw new Refused(409, 'Studio is stopping.')
      const tab = tabs.get(name) ?? { stage: open(), latest: 0, queue: Promise.resolve() }
      tabs.delete(name)
      tabs.set(name, tab)
      for (const old of [...tabs.keys()].slice(0, -MOST_TABS)) drop(old)
      tab.stage.catch(() => tabs.get(name) === tab && tabs.delete(name))
      const turn = ++tab.latest
      const done = tab.queue.then(async () => {
        const stage = await tab.stage
        return turn === tab.latest ? work(stage) : undefined
      })
      tab.queue = done.catch(() => {})
      return done
    },
    stageOf: (name: string) => tabs.get(name)?.stage,
    async close(): Promise<void> {
      isClosed = true
      for (const name of [...tabs.keys()]) drop(name)
      await Promise.all(closing)
    },
  }
}
