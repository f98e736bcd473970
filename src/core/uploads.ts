import { atom, type PreinitializedWritableAtom } from 'nanostores'
import { pictureType, uploadLimits } from '#contract/uploads.ts'
import { t } from './i18n.ts'
import { $session } from './session.ts'
import { toast } from './toasts.ts'

interface Upload {
  id: number
  name: string
  /** A `data:` address, which is both the preview and what is sent. */
  data: string
}

export interface Uploads {
  /** `fault` says why the last choice was not taken whole. */
  $state: PreinitializedWritableAtom<{ pictures: Upload[]; fault?: string }>
  most: number
  /** Takes the files that pass the rules, and tells the player of any that does not. */
  add(files: File[]): Promise<void>
  remove(id: number): void
  clear(): void
  /** The pictures as a call carries them. */
  data(): string[]
}

type Fault = 'type' | 'size' | 'count' | 'unreadable'

/** Well below the most arguments that a call can take. */
const SLICE = 0x2000

async function read(file: File): Promise<{ data: string } | { fault: Fault }> {
  const type = pictureType(new Uint8Array(await file.slice(0, 8).arrayBuffer()))
  if (!type) return { fault: 'type' }
  if (file.size > uploadLimits.bytes) return { fault: 'size' }
  const bytes = new Uint8Array(await file.arrayBuffer())
  let binary = ''
  for (let at = 0; at < bytes.length; at += SLICE) {
    binary += String.fromCharCode(...bytes.subarray(at, at + SLICE))
  }
  return { data: `data:${type};base64,${btoa(binary)}` }
}

/** The pictures chosen for one form. They are never stored, and go when the player changes. */
export function createUploads({ most = uploadLimits.files } = {}): Uploads {
  const $state: Uploads['$state'] = atom({ pictures: [] })
  let lastId = 0
  let clearings = 0

  function clear(): void {
    clearings++
    $state.set({ pictures: [] })
  }
  $session.listen(clear)

  async function add(files: File[]): Promise<void> {
    const since = clearings
    let fault: Fault | undefined
    for (const file of files) {
      const result = await read(file).catch(() => ({ fault: 'unreadable' as const }))
      if (since !== clearings) return
      const { pictures } = $state.get()
      if ('fault' in result) fault ??= result.fault
      else if (pictures.length >= most) fault ??= 'count'
      else $state.set({ pictures: [...pictures, { id: ++lastId, name: file.name, ...result }] })
    }
    if (!fault) return
    const text = t(`promotions.error.upload.${fault}`)
    $state.set({ ...$state.get(), fault: text })
    toast(text, { tone: 'danger' })
  }

  return {
    $state,
    most,
    add,
    clear,
    remove: (id) => $state.set({ pictures: $state.get().pictures.filter((it) => it.id !== id) }),
    data: () => $state.get().pictures.map(({ data }) => data),
  }
}
