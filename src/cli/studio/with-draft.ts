import { join } from 'node:path'
import { editText } from '#cli/edit/edit-text.ts'
import { type OpenedFile, openFile, plainText, textOf } from '#cli/edit/open-file.ts'
import type { Write } from '#cli/edit/write-files.ts'
import type { Draft, DraftFile, Review } from '#contract/studio.ts'
import type { LoadOptions } from '#generator/config/load.ts'
import { withStandIns } from '#generator/config/paths.ts'
import { MAX_BYTES } from '#generator/config/text.ts'
import { openBrand } from './brand-file.ts'
import type { Studio } from './context.ts'
import { mergeEdits, mergeText } from './merge.ts'
import { writableFile } from './own-files.ts'
import { Refused } from './refusal.ts'
import { checkDraft } from './request.ts'
import { uploadFile } from './uploads.ts'

/** A draft, laid over the files as they are at this moment. */
export interface Laid {
  /** With these, `loadBrands` and `checkBrands` give the brand as the draft has it. */
  options: LoadOptions & Required<Pick<LoadOptions, 'unsaved'>>
  /** The brand's own file as it is. */
  opened: OpenedFile
  /** The text that it would get, with its own line ends. */
  text: string
  /** The draft's other files, whether or not the brand names them. */
  files: Write[]
  clashes: Review['clashes']
}

/** Nothing for a file that is gone, so that the value that names it gets the fault. */
function layFile(studio: Studio, name: string, given: DraftFile, { winner }: Draft) {
  const opened = openFile(writableFile(studio, name, given))
  if ('upload' in given) {
    const { bytes } = openFile(uploadFile(studio, given.upload))
    return { write: bytes && { ...opened, content: bytes } }
  }
  if (Buffer.byteLength(given.text) > MAX_BYTES) {
    throw new Refused(413, `${name} is too long. A text can have up to 1 MB.`)
  }
  const [seen, theirs] = [plainText(given.seen ?? ''), plainText(textOf(opened))]
  const { text, hasClash } = mergeText(seen, plainText(given.text), theirs, winner)
  const isGone = !opened.bytes && seen && !text
  return {
    write: isGone ? undefined : { ...opened, content: text },
    clash: hasClash ? { file: name } : undefined,
  }
}

/** Inside `run`, the generator reads the draft's texts and uploads in place of the saved files. */
export async function withDraft<Result>(
  studio: Studio,
  id: string,
  draft: Draft,
  run: (laid: Laid) => Promise<Result>,
): Promise<Result> {
  checkDraft(draft)
  const { opened, text: saved, brand } = await openBrand(studio, id)
  const merged = mergeEdits(draft, brand.own)
  const text = editText(saved, merged.edits)
  const laidFiles = Object.entries(draft.files).map(([name, given]) =>
    layFile(studio, name, given, draft),
  )
  const files = laidFiles.flatMap<Write>(({ write }) => write ?? [])
  const clashes = [
    ...merged.clashes.map((clash) => ({ ...clash, file: brand.file })),
    ...laidFiles.flatMap(({ clash }) => clash ?? []),
  ]
  const unsaved = { file: join(studio.brands, brand.file), text: plainText(text) }
  const options = { dir: studio.brands, ids: [id], env: draft.env, at: studio.at, unsaved }

  using staged = new DisposableStack()
  const standIns = new Map(
    files.map(({ file, content }) => [file, staged.use(studio.staging.stage(file, content)).file]),
  )
  return await withStandIns(standIns, () => run({ options, opened, text, files, clashes }))
}
