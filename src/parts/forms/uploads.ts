import { atom, type PreinitializedWritableAtom } from 'nanostores'
import { largestChoice, pictureType, uploadLimits } from '#contract/uploads.ts'
import { keepForPlayer } from '#core/drafts.ts'
import { t } from '#core/i18n.ts'
import { toast } from '#core/toasts.ts'
import type { UploadOptions } from '#gateway/client.ts'
import { unreachable } from '#gateway/error.ts'

interface Upload {
  id: number
  name: string
  /** A `data:` address, which is both the preview and what is sent. */
  data: string
}

type Call = (pictures: string[], how: UploadOptions) => Promise<void>

export interface Uploads {
  /** `fault` says why the last choice was not taken whole. */
  $state: PreinitializedWritableAtom<{ pictures: Upload[]; preparing?: boolean; fault?: string }>
  /** The share of an upload under way that has left, from 0 to 1. */
  $sent: PreinitializedWritableAtom<number | undefined>
  most: number
  /** Takes the files that pass the rules, and tells the player of any that does not. */
  add(files: File[]): Promise<void>
  remove(id: number): void
  /** Forgets the pictures. An upload under way goes on. */
  clear(): void
  /** Ends an upload under way. */
  cancel(): void
  /** A form's `send`: makes the call once the pictures are ready, and forgets them if it succeeds. */
  send(call: Call): Promise<'undecided' | undefined>
}

const refusal = (fault: 'type' | 'large' | 'count' | 'unreadable') => ({
  fault: t(`promotions.error.upload.${fault}`),
})

async function read(file: File): Promise<{ data: string } | { fault: string }> {
  const type = pictureType(new Uint8Array(await file.slice(0, 8).arrayBuffer()))
  if (!type) return refusal('type')
  if (file.size > largestChoice) return refusal('large')
  const scaler = await import('./scale-picture.ts').catch(() => undefined)
  return scaler ? { data: await scaler.scalePicture(file, type) } : { fault: t('errors.offline') }
}

/** The pictures chosen for one form. They are never stored, and go when the player changes. */
export function createUploads({ most = uploadLimits.files } = {}): Uploads {
  const $state: Uploads['$state'] = atom({ pictures: [] })
  const $sent: Uploads['$sent'] = atom(undefined)
  let lastId = 0
  let clearings = 0
  /** One picture at a time, since each takes tens of megabytes while it is drawn. */
  let queue = Promise.resolve()
  let sending: AbortController | undefined

  function clear(): void {
    clearings++
    $state.set({ pictures: [] })
  }
  const cancel = () => sending?.abort()
  keepForPlayer({
    get: () => $state.get().pictures,
    set(pictures = []) {
      cancel()
      clearings++
      $state.set({ pictures })
    },
  })

  async function take(files: File[], since: number): Promise<void> {
    let fault: string | undefined
    for (const file of files) {
      if (since !== clearings) return
      const { pictures } = $state.get()
      if (pictures.length >= most) {
        fault ??= refusal('count').fault
        break
      }
      $state.set({ pictures, preparing: true })
      const result = await read(file).catch(() => refusal('unreadable'))
      if (since !== clearings) return
      if ('fault' in result) fault ??= result.fault
      else {
        const picture = { id: ++lastId, name: file.name, ...result }
        $state.set({ pictures: [...$state.get().pictures, picture], preparing: true })
      }
    }
    $state.set({ pictures: $state.get().pictures, fault })
    if (fault) toast(fault, { tone: 'danger' })
  }

  function add(files: File[]): Promise<void> {
    const since = clearings
    $state.set({ pictures: $state.get().pictures, preparing: true })
    queue = queue.then(() => take(files, since))
    return queue
  }

  async function send(call: Call): Promise<'undecided' | undefined> {
    const since = clearings
    const { preparing } = $state.get()
    sending = new AbortController()
    const { signal } = sending
    for (let awaited: unknown; awaited !== queue; await awaited) awaited = queue
    const { pictures, fault } = $state.get()
    // The player meant to send a picture that has since been refused or forgotten.
    if (since !== clearings || (preparing && fault)) return 'undecided'
    try {
      const how: UploadOptions = { signal }
      if (pictures.length) {
        $sent.set(0)
        const { fetchWithProgress } = await import('#gateway/upload.ts').catch(unreachable)
        how.upload = fetchWithProgress($sent.set)
      }
      await call(
        pictures.map(({ data }) => data),
        how,
      )
      if (since === clearings) clear()
    } catch (error) {
      if (signal.aborted) return 'undecided'
      throw error
    } finally {
      $sent.set(undefined)
    }
  }

  function remove(id: number): void {
    const { pictures, preparing } = $state.get()
    $state.set({ pictures: pictures.filter((it) => it.id !== id), preparing })
  }

  return { $state, $sent, most, add, remove, clear, cancel, send }
}
