import Search from 'virtual:icon/search'
import X from 'virtual:icon/x'
import { type FocusEventHandler, useEffect, useRef } from 'react'
import { t } from '#core/i18n.ts'
import { useAtom } from '#parts/use-atom.ts'
import { IconButton } from '#ui/button.tsx'
import { classes } from '#ui/classes.ts'
import type { SearchBox } from './search-box.ts'
import * as styles from './search-field.module.css'

/** Safari ends a composition before it reports the key that ended it, and marks that key with 229. */
const COMPOSING = 229

interface Props {
  box: SearchBox
  label?: string
  className?: string
  focus?: boolean
  onBlur?: FocusEventHandler<HTMLInputElement>
}

export function SearchField({ box, label = t('finder.search'), className, focus, onBlur }: Props) {
  const text = useAtom(box.$text)
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => {
    // On a slow network the player types before hydration.
    if (input.current?.value && !box.$text.get()) box.type(input.current.value)
    // A sheet opens after its content has mounted, and takes the focus as it does.
    if (focus) queueMicrotask(() => input.current?.focus({ preventScroll: true }))
    return box.cancel
  }, [box, focus])
  return (
    <search className={classes(styles.field, className)}>
      <Search size={20} />
      <input
        ref={input}
        type="search"
        enterKeyHint="search"
        autoComplete="off"
        spellCheck={false}
        maxLength={100}
        aria-label={label}
        placeholder={label}
        value={text}
        onChange={({ target }) => box.type(target.value)}
        onBlur={onBlur}
        onKeyDown={({ nativeEvent: event }) => {
          if (event.key !== 'Enter' || event.isComposing || event.keyCode === COMPOSING) return
          // A form around it is not being sent.
          event.preventDefault()
          box.submit()
        }}
      />
      {text && (
        <IconButton
          icon={X}
          size={16}
          label={t('finder.clear')}
          onClick={() => {
            box.type('')
            input.current?.focus()
          }}
        />
      )}
    </search>
  )
}
