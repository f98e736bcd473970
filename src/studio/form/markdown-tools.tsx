// Buttons that write Markdown's marks, for those who do not know them.

import FileUp from 'virtual:icon/file-up'
import Heading from 'virtual:icon/heading-2'
import ImageIcon from 'virtual:icon/image'
import Link from 'virtual:icon/link'
import List from 'virtual:icon/list'
import ListOrdered from 'virtual:icon/list-ordered'
import type { RefObject } from 'react'
import { request } from '#studio/api.ts'
import { change } from '#studio/draft.ts'
import { fileKey, upload, writeText } from '#studio/files.ts'
import { movedOn } from './held.ts'
import { UploadButton, useAttempt } from './upload-button.tsx'

type Mark = (box: HTMLTextAreaElement) => void

const around =
  (before: string, after: string, sample: string): Mark =>
  (box) => {
    const selected = box.value.slice(box.selectionStart, box.selectionEnd)
    // A double click takes the space after a word, and a mark cannot close on one.
    const start = box.selectionStart + selected.search(/\S|$/)
    const end = start + selected.trim().length
    const words = selected.trim() || sample
    box.setRangeText(before + words + after, start, end)
    box.setSelectionRange(start + before.length, start + before.length + words.length)
  }

const eachLine =
  (mark: string): Mark =>
  (box) => {
    const start = box.value.slice(0, box.selectionStart).lastIndexOf('\n') + 1
    const end = box.selectionEnd + box.value.slice(box.selectionEnd).search(/\n|$/)
    const lines = box.value.slice(start, end).split('\n')
    const isMarked = lines.every((line) => line.startsWith(mark))
    const marked = lines.map((line) => (isMarked ? '' : mark) + line.replace(/^(#+|-|\d+\.) /, ''))
    box.setRangeText(marked.join('\n'), start, end, 'end')
  }

const Bold = () => <strong>B</strong>
const Italic = () => <em>I</em>

const marks = [
  ['Heading', Heading, eachLine('## ')],
  ['Bold', Bold, around('**', '**', 'bold words')],
  ['Italic', Italic, around('*', '*', 'words')],
  ['List', List, eachLine('- ')],
  ['Numbered list', ListOrdered, eachLine('1. ')],
  ['Link', Link, around('[', '](https://)', 'the link’s words')],
] as const

/** The way from a text's folder to another file, both being paths from the brands folder. */
function pathBetween(from: string, to: string): string {
  const [folders, steps] = [fileKey(from).split('/').slice(0, -1), to.split('/')]
  const apart = folders.findIndex((name, depth) => name !== steps[depth])
  const shared = apart < 0 ? folders.length : apart
  return '../'.repeat(folders.length - shared) + steps.slice(shared).join('/')
}

export function MarkdownTools({
  path,
  box,
}: {
  path: string
  box: RefObject<HTMLTextAreaElement | null>
}) {
  const { attempt, isBusy, failure } = useAttempt()

  function apply(mark: Mark): void {
    if (!box.current) return
    mark(box.current)
    box.current.focus()
    writeText(path, box.current.value)
  }

  /** Fails if the box has gone by then, or shows another text. */
  async function whileHere<Result>({ name }: File, work: Promise<Result>): Promise<Result> {
    const shown = box.current
    const result = await work
    if (box.current !== shown) throw movedOn(name)
    return result
  }

  async function addPicture(file: File): Promise<void> {
    const [picture, waiting] = await whileHere(file, upload(file, 'picture'))
    change([], { files: { [picture]: waiting }, field: fileKey(path) })
    apply(around('![', `](${pathBetween(path, picture)})`, 'What the picture shows'))
  }

  /** The server reads it, as a build would. */
  async function takeFile(file: File): Promise<void> {
    const text = upload(file, 'markdown')
      .then(([, waiting]) => request(`uploads/${waiting.upload}`))
      .then((answer) => answer.text())
    writeText(path, await whileHere(file, text))
  }

  return (
    <>
      <div className="tools">
        {marks.map(([label, Icon, mark]) => (
          <button
            key={label}
            type="button"
            className="icon quiet"
            aria-label={label}
            title={label}
            onClick={() => apply(mark)}
          >
            <Icon size={16} />
          </button>
        ))}
        <UploadButton
          kind="picture"
          label="Add a picture"
          className="icon quiet"
          isBusy={isBusy}
          onFiles={([file]) => file && attempt(() => addPicture(file))}
        >
          <ImageIcon size={16} />
        </UploadButton>
        <UploadButton
          kind="markdown"
          label="Take the text from a file"
          className="icon quiet"
          isBusy={isBusy}
          onFiles={([file]) => file && attempt(() => takeFile(file))}
        >
          <FileUp size={16} />
        </UploadButton>
        <small title={path}>{path}</small>
      </div>
      {failure}
    </>
  )
}
