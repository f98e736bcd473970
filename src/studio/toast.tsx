import X from 'virtual:icon/x'
import { useStore } from '@nanostores/react'
import { $notice, dismiss } from './notice.ts'
import { undo } from './travel.ts'

export function Toast() {
  const notice = useStore($notice)
  return (
    <div aria-live="polite">
      {notice && (
        <p className={`toast line ${notice.kind ?? ''}`}>
          <span>{notice.text}</span>
          {notice.kind === 'removal' && (
            <button type="button" className="link" onClick={undo}>
              Put it back
            </button>
          )}
          <button type="button" className="icon quiet" aria-label="Dismiss" onClick={dismiss}>
            <X size={16} />
          </button>
        </p>
      )}
    </div>
  )
}
