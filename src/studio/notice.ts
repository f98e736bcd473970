// What Studio has to say of something that is no longer in view.
import { atom } from 'nanostores'
import { $draft } from './draft.ts'

interface Notice {
  text: string
  /** A failure stays until it is dismissed. A removal can be undone from its notice. */
  kind?: 'failure' | 'removal'
}

const SHOWN_FOR = 8000

export const $notice = atom<Notice | undefined>(undefined)
export const dismiss = () => $notice.set(undefined)

let timer: ReturnType<typeof setTimeout> | undefined

export function tell(text: string, kind?: Notice['kind']): void {
  clearTimeout(timer)
  $notice.set({ text, kind })
  if (kind !== 'failure') timer = setTimeout(dismiss, SHOWN_FOR)
}

$draft.listen(() => $notice.get()?.kind === 'failure' || dismiss())
