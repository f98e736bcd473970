import { type SyntheticEvent, useState } from 'react'
import { TextInput } from './inputs.tsx'
import { type FieldProps, Labelled, useControl } from './labelled.tsx'
import { writeValue } from './typing.ts'

/** A day, and a time of it if wanted. */
export function MomentInput({ field }: FieldProps) {
  const parts = /^(?:(\d{4,6}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?)?$/.exec(String(field.value ?? ''))
  const control = useControl(field)
  // A browser gives no value for a part that is half typed, and that must not cost the rest.
  const [typed, setTyped] = useState<{ date: string; time: string }>()
  const [isUnfinished, setUnfinished] = useState(false)
  // It has seconds or a zone, which these two controls would lose.
  if (!parts) return <TextInput field={field} />
  const { date, time } = typed ?? { date: parts[1] ?? '', time: parts[2] ?? '' }

  function write(day: string, hour: string, { validity }: HTMLInputElement): void {
    const isWhole = !validity.badInput && day !== ''
    setTyped(isWhole ? undefined : { date: day, time: hour })
    if (!validity.badInput) writeValue(field, day && `${day} ${hour}`.trim())
  }

  function leave({ currentTarget }: SyntheticEvent<HTMLInputElement>): void {
    const { badInput } = currentTarget.validity
    setUnfinished(badInput && !field.value)
    // Taking away the last digits of a half-typed part is no change to the browser.
    if (typed && !badInput) writeValue(field, date && `${date} ${time}`.trim())
    setTyped(undefined)
  }

  return (
    <Labelled field={field}>
      <div className="line">
        <input
          {...control}
          type="date"
          max="9999-12-31"
          value={date}
          onChange={({ target }) => write(target.value, time, target)}
          onBlur={leave}
        />
        <input
          type="time"
          aria-label={`Time of day: ${field.label}`}
          disabled={!parts[1]}
          value={time}
          onChange={({ target }) => write(date, target.value, target)}
          onBlur={leave}
        />
      </div>
      {isUnfinished && !field.value && (
        <p className="problem warning" role="alert">
          This date is not complete, so it does not count.
        </p>
      )}
    </Labelled>
  )
}
