import { atom } from 'nanostores'
import type { Draft, Review } from '#contract/studio.ts'
import { call } from './api.ts'
import { build } from './brands.ts'
import { $draft, $opened, startFrom } from './draft.ts'

interface Saving {
  review?: Review
  winner?: Draft['winner']
  failure?: string
  isBusy?: boolean
}

/** Set while the change is on show. */
export const $saving = atom<Saving | undefined>(undefined)

async function ask(action: 'review' | 'save', winner: Draft['winner']): Promise<void> {
  const id = $opened.get()?.id
  const asking = { review: $saving.get()?.review, winner, isBusy: true }
  $saving.set(asking)
  const next = await call<Review>(`brands/${id}/${action}`, { ...$draft.get(), winner }).then(
    (review): Saving => ({ review, winner }),
    ({ message }: Error): Saving => ({ ...asking, isBusy: false, failure: message }),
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
export const stopSaving = () => $saving.set(undefined)
