// biome-ignore lint/style/noRestrictedImports: this file runs only while building
import { AsyncLocalStorage } from 'node:async_hooks'
import type { Head, Page } from '#contract/page.ts'
import { setPageSource } from '#core/page.ts'

interface Rendering {
  page: Page
  head: Head
}

const rendering = new AsyncLocalStorage<Rendering>()

function current(): Rendering {
  const store = rendering.getStore()
  if (!store) throw new Error('No page is being rendered: call page() in a render, not on import.')
  return store
}

/** Runs a render so that `page()` and `head()` answer for it, and for no other. */
export function renderWith<Result>(context: Rendering, render: () => Result): Result {
  setPageSource(() => current().page)
  return rendering.run(context, render)
}

/** What the head of the page being rendered needs. */
export function head(): Head {
  return current().head
}
