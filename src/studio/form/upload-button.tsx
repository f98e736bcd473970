import { type ReactNode, useEffect, useRef, useState } from 'react'
import { tell } from '#studio/notice.ts'
import { track } from '#studio/pending.ts'

const pictures = '.svg,.png,.jpg,.jpeg,.webp,.gif,.avif'
const accepted: Record<string, string> = {
  font: '.woff2,.woff,.ttf,.otf',
  markdown: '.md,.markdown,.txt',
  wording: '.csv,.tsv,.txt,.xlf,.xliff,.sdlxliff,.mqxliff',
}

/** Runs something that takes time, and keeps the reason if it fails. */
export function useAttempt() {
  const [state, setState] = useState<{ isBusy?: boolean; failure?: string }>({})
  const isInView = useRef(false)
  useEffect(() => {
    isInView.current = true
    return () => {
      isInView.current = false
    }
  }, [])
  async function attempt(work: () => Promise<unknown>): Promise<void> {
    setState({ isBusy: true })
    const failure = await track(work()).then(
      () => undefined,
      ({ message }: Error) => message,
    )
    if (isInView.current) setState({ failure })
    else if (failure) tell(failure, 'failure')
  }
  const failure = state.failure && (
    <p className="problem" role="alert">
      {state.failure}
    </p>
  )
  return { attempt, isBusy: !!state.isBusy, failure }
}

interface Props {
  kind: string
  label: string
  id?: string
  multiple?: boolean
  isBusy: boolean
  className?: string
  onFiles(files: File[]): void
  children: ReactNode
}

export function UploadButton({
  kind,
  label,
  isBusy,
  className = '',
  onFiles,
  children,
  ...input
}: Props) {
  return (
    <label className={`button ${className}`} aria-busy={isBusy} title={label}>
      <input
        {...input}
        type="file"
        className="hidden"
        aria-label={label}
        accept={accepted[kind] ?? pictures}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])]
          // So that the same file can be chosen again.
          target.value = ''
          if (files.length > 0) onFiles(files)
        }}
      />
      {children}
    </label>
  )
}
