import Check from 'virtual:icon/check'
import { type ComponentProps, type ReactNode, useId } from 'react'
import * as styles from './field.module.css'
import type { IconView } from './icon.tsx'

export interface FieldFrame {
  label: string
  hint?: string
  error?: string
  icon?: IconView
  /** Controls inside the box, before and after the input. */
  before?: ReactNode
  after?: ReactNode
}

interface ControlProps {
  id: string
  className?: string
  'aria-invalid'?: true
  'aria-describedby'?: string
}

/** There even when empty, since a live region that arrives with its text is not announced. */
function Note({ id, hint, error }: { id: string; hint?: string; error?: string }) {
  return (
    <p id={id} className={error ? styles.error : styles.hint} aria-live="polite">
      {error ?? hint}
    </p>
  )
}

/** A label, a box and a message around any control. */
export function Field(props: FieldFrame & { children: (control: ControlProps) => ReactNode }) {
  const { label, hint, error, icon: Icon, before, after, children } = props
  const id = useId()
  const note = error ?? hint
  return (
    <div className={styles.field}>
      <label htmlFor={id} className={styles.label}>
        {label}
      </label>
      <div data-part="field" className={styles.box} data-invalid={error ? '' : undefined}>
        {Icon && <Icon size={18} className={styles.icon} />}
        {before}
        {children({
          id,
          className: styles.control,
          'aria-invalid': error ? true : undefined,
          'aria-describedby': note ? `${id}-note` : undefined,
        })}
        {after}
      </div>
      <Note id={`${id}-note`} hint={hint} error={error} />
    </div>
  )
}

export function Checkbox(props: ComponentProps<'input'> & { error?: string }) {
  const { children, error, ...input } = props
  const id = useId()
  return (
    <div>
      <label className={styles.check}>
        <input
          type="checkbox"
          aria-invalid={error ? true : undefined}
          aria-describedby={error && id}
          {...input}
        />
        <Check size={16} strokeWidth={3} />
        <span>{children}</span>
      </label>
      <Note id={id} error={error} />
    </div>
  )
}
