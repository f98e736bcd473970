import { atom } from 'nanostores'
import type { Draft, Review } from '#contract/studio.ts'
import { call } from './api.ts'
import { build } from './brands.ts'
import { $draft, $opened, startFrom } from './draft.ts'
import { resendUploads } from './files.ts'
import { settled } from './pending.ts'

interface Saving {
  id?: string
  review?: Review
  winner?: Draft['winner']
  failure?: string
  isBusy?: boolean
  /** The change stays on show meanwhile, since an edit now would be lost with the saved ones. */
  isWriting?: boolean
}

/** Set while the change is on show. */
export const $saving = atom<Saving | undefined>(undefined)

async function send(id: string | undefined, action: string, winner: Draft['winner']) {
  await settled()
  await resendUploads()
  if (id !== $opened.get()?.id) throw new Error('Nothing was saved, since you left the brand.')
  return call<Review>(`brands/${id}/${action}`, { ...$draft.get(), winner })
}

async function ask(action: 'review' | 'save', winner: Draft['winner']): Promise<void> {
  const id = $opened.get()?.id
  const shown = { id, review: $saving.get()?.review, winner }
  const asking = { ...shown, isBusy: true, isWriting: action === 'save' }
  $saving.set(asking)
  const next = await send(id, action, winner).then(
    (review): Saving => ({ id, review, winner }),
    ({ message }: Error): Saving => ({ ...shown, failure: message }),
  )
  const saved = next.review?.saved
  if (saved) {
    startFrom(saved)
    build(saved.id)
  }
  if ($saving.get() === asking) $saving.set(saved ? undefined : next)
}

export const review = (winner?: Draft['winner']) => ask('review', winner)
export const save = () => ask('save', $saving.get()?.winner)

export function stopSaving(): void {
  if (!$saving.get()?.isWriting) $saving.set(undefined)
}

$opened.listen(stopSaving)
