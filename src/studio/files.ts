// The brand's files as the draft has them: uploaded, retyped, or as they are on disk.
import { map } from 'nanostores'
import type { Upload } from '#contract/studio.ts'
import { call, request } from './api.ts'
import { $checked, $draft, $opened, change, check } from './draft.ts'

/** A path as a brand file has it, as the draft's files are named. */
export const fileKey = (path: string) => path.replaceAll('\\', '/').replace(/^(\.\/)+/, '')

const onDisk = (path: string) => `files?path=${encodeURIComponent(fileKey(path))}`

export function addressOf(path: string): string {
  const file = $draft.get()?.files[fileKey(path)]
  return `/api/${file && 'upload' in file ? `uploads/${file.upload}` : onDisk(path)}`
}

/** A file that Studio cannot show counts as there. */
const isThere = (address: string) =>
  request(address).then(
    (answer) => answer.body?.cancel().then(() => true) ?? true,
    (error: Error) => (error.cause ? error.cause !== 404 : Promise.reject(error)),
  )

export const exists = async (path: string) =>
  !!$draft.get()?.files[fileKey(path)] || isThere(onDisk(path))

/** A path in the brand's own folder that no file has. */
export async function freePath(name: string, ending: string): Promise<string> {
  for (let count = 1; ; count++) {
    const path = `${$opened.get()?.id}/${name}${count > 1 ? `-${count}` : ''}${ending}`
    if (!(await exists(path))) return path
  }
}

/** The way to send each upload again. */
const senders = new Map<string, () => Promise<Upload>>()

/** A server that has been started again has none of the uploads that were waiting. */
export async function resendUploads(): Promise<boolean> {
  let hasSent = false
  for (const file of Object.values($draft.get()?.files ?? {})) {
    if (!('upload' in file) || (await isThere(`uploads/${file.upload}`))) continue
    hasSent = !!(await senders.get(file.upload)?.()) || hasSent
  }
  return hasSent
}

$checked.listen(async (checked) => {
  if (
    checked?.problems.some(({ severity }) => severity === 'error') &&
    (await resendUploads().catch(() => false))
  )
    check()
})

/** Sends a file to wait on the server. It enters the brand's folder with the next save. */
export async function upload(file: File, kind: string): Promise<[string, { upload: string }]> {
  const brand = $opened.get()?.id ?? ''
  const query = new URLSearchParams({ brand, kind, name: file.name })
  const send = (bytes: Blob) => call<Upload>(`uploads?${query}`, bytes)
  const { name, upload } = await send(file)
  // A copy, since the file itself may be moved or changed.
  const bytes = new Blob([await file.arrayBuffer()])
  senders.set(upload, () => send(bytes))
  const path = `${brand}/${name}`
  const waiting = $draft.get()?.files[path]
  const isTaken = waiting && !('upload' in waiting && waiting.upload === upload)
  const dot = name.lastIndexOf('.')
  return [isTaken ? await freePath(name.slice(0, dot), name.slice(dot)) : path, { upload }]
}

/** Texts as they were read: null for a file that is not there, and an error for one that cannot be edited. */
export const $texts = map<Record<string, string | null | Error>>({})
$opened.listen(() => $texts.set({}))

export async function readText(path: string): Promise<string | null | Error> {
  const file = $draft.get()?.files[fileKey(path)]
  if (file && 'text' in file) return file.text
  const text = await request(onDisk(path)).then(
    (answer) => answer.text(),
    (error: Error) => (error.cause === 404 ? null : error),
  )
  $texts.setKey(fileKey(path), text)
  return text
}

export function writeText(path: string, text: string): void {
  const key = fileKey(path)
  const [file, read] = [$draft.get()?.files[key], $texts.get()[key]]
  const seen = file && 'text' in file ? file.seen : typeof read === 'string' ? read : null
  change([], { files: { [key]: { text, seen } }, field: key })
}
