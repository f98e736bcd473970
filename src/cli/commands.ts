import type { Command } from './command.ts'

interface Entry {
  summary: string
  /** Loaded on demand, so that `validate` does not wait for Astro or Playwright. */
  load(): Promise<{ command: Command }>
}

export const commands: Record<string, Entry> = {
  start: {
    summary: 'Build every brand and serve them with the sandbox',
    load: () => import('./start.ts'),
  },
  studio: {
    summary: 'Create and edit brands in the browser',
    load: () => import('./studio.ts'),
  },
  new: {
    summary: 'Write a brand file, by prompts or flags',
    load: () => import('./new.ts'),
  },
  dev: {
    summary: 'Serve brands, and show each saved change in the browser',
    load: () => import('./dev.ts'),
  },
  validate: {
    summary: 'Check brand files and write nothing',
    load: () => import('./validate.ts'),
  },
  messages: {
    summary: 'Export a brand’s wording for a translator, or import it',
    load: () => import('./messages.ts'),
  },
  build: {
    summary: 'Write one web root per brand',
    load: () => import('./build.ts'),
  },
  preview: {
    summary: 'Serve built brands as a host would',
    load: () => import('./preview.ts'),
  },
  smoke: {
    summary: 'Drive each built brand in a browser',
    load: () => import('./smoke.ts'),
  },
  release: {
    summary: 'Pack built brands with the files that a host needs',
    load: () => import('./release.ts'),
  },
  diff: {
    summary: 'Show how two builds, or two folders of brand files, differ',
    load: () => import('./diff.ts'),
  },
  conform: {
    summary: 'Check a gateway against the contract',
    load: () => import('./conform.ts'),
  },
  bench: {
    summary: 'Measure builds, pages and the sandbox against their budgets',
    load: () => import('./bench.ts'),
  },
  sandbox: {
    summary: 'Run the play-money gateway alone',
    load: () => import('./sandbox.ts'),
  },
}
