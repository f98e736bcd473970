import { storedRecord, tabStorage } from './storage.ts'

const KEY = 'drafts'

/** Something half done in this tab, by name. It survives a reload and a change of language. */
export function readDraft(name: string): Record<string, unknown> {
  return storedRecord(storedRecord(tabStorage.get(KEY))[name])
}

export function writeDraft(name: string, draft: object | undefined): void {
  const drafts = { ...storedRecord(tabStorage.get(KEY)), [name]: draft }
  tabStorage.set(KEY, Object.values(drafts).some(Boolean) ? drafts : undefined)
}

/** Nothing that one player typed is left for the next. */
export function dropDrafts(): void {
  tabStorage.set(KEY, undefined)
}
