import Eye from 'virtual:icon/eye'
import EyeOff from 'virtual:icon/eye-off'
import TriangleAlert from 'virtual:icon/triangle-exclamation-point'
import { type ComponentProps, type ReactNode, useEffect, useRef, useState } from 'react'
import type { Form as FormStore } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Button, IconButton } from '#ui/button.tsx'
import { classes } from '#ui/classes.ts'
import { Checkbox, Field, type FieldFrame } from '#ui/field.tsx'
import { Callout } from '#ui/state.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import * as styles from './form.module.css'

export interface Bound<Name extends string> {
  form: FormStore<Name>
  name: NoInfer<Name>
}

interface FormProps<Name extends string> {
  form: FormStore<Name>
  /** Runs as the form comes on screen. A submit or a press from before hydration waits for it. */
  onOpen?(): Promise<unknown>
  onSent?(): void
  children: ReactNode
}

/** Whether it differs from what the HTML gave it. */
function isFilledIn(field: HTMLInputElement | HTMLSelectElement): boolean {
  if ('options' in field) return field.selectedIndex > 0
  return field.type === 'checkbox' ? field.checked : field.value !== field.defaultValue
}

/** A page can show one form twice, and a fault takes the focus in the one that was used. */
const lastUsed = new WeakMap<object, HTMLFormElement | null>()

export function Form<Name extends string>({ form, onOpen, onSent, children }: FormProps<Name>) {
  const { refusals } = useAtom(form.$state)
  const hydrated = useHydrated()
  const element = useRef<HTMLFormElement>(null)
  const markUsed = () => lastUsed.set(form, element.current)
  function submit(): void {
    markUsed()
    element.current?.removeAttribute('aria-busy')
    form.submit().then((sent) => sent && onSent?.())
  }
  // biome-ignore lint/correctness/useExhaustiveDependencies: once for each form, not each render
  useEffect(() => {
    const unmount = form.mount()
    // On a slow network, the player or a password manager fills it in before hydration.
    const fields = element.current?.querySelectorAll<HTMLInputElement>(
      'input[name]:not([type=radio]), select',
    )
    for (const field of fields ?? []) {
      if (isFilledIn(field)) form.set(field.name as Name, field.value)
    }
    // The head script holds a submit from that time, or a button in or above the form, and marks it.
    onOpen?.().then(() => {
      const pressed =
        element.current?.parentElement?.querySelector<HTMLElement>('button[aria-busy]')
      pressed?.removeAttribute('aria-busy')
      if (element.current?.hasAttribute('aria-busy')) submit()
      else pressed?.click()
    })
    return unmount
  }, [form])
  useEffect(() => {
    const used = lastUsed.get(form)
    const view = used?.isConnected ? used : element.current
    if (refusals) view?.querySelector<HTMLElement>('[aria-invalid]')?.focus()
  }, [form, refusals])
  return (
    // Outside a dialog this method submits nowhere, so without scripts no password leaves the page.
    <form
      ref={element}
      method="dialog"
      noValidate
      data-holds={onOpen && !hydrated ? '' : undefined}
      className={styles.form}
      onClickCapture={markUsed}
      onSubmit={(event) => {
        event.preventDefault()
        submit()
      }}
    >
      {children}
    </form>
  )
}

type InputProps<Name extends string> = Bound<Name> &
  Omit<FieldFrame, 'error'> &
  Omit<ComponentProps<'input'>, 'form' | 'name'>

export function Input<Name extends string>(props: InputProps<Name>) {
  const { form, name, label, hint, icon, before, after, ...input } = props
  const { values, errors } = useAtom(form.$state)
  return (
    <Field {...{ label, hint, icon, before, after }} error={errors[name]}>
      {(control) => (
        <input
          {...input}
          {...control}
          name={name}
          value={values[name] ?? ''}
          onChange={({ target }) => form.set(name, target.value)}
        />
      )}
    </Field>
  )
}

type AreaProps<Name extends string> = Bound<Name> &
  Pick<FieldFrame, 'label' | 'hint' | 'icon'> &
  Omit<ComponentProps<'textarea'>, 'form' | 'name'>

export function TextArea<Name extends string>(props: AreaProps<Name>) {
  const { form, name, label, hint, icon, ...area } = props
  // Hydration resets a textarea, so it takes no typing until then.
  const hydrated = useHydrated()
  const { values, errors } = useAtom(form.$state)
  return (
    <Field {...{ label, hint, icon }} error={errors[name]}>
      {(control) => (
        <textarea
          rows={4}
          readOnly={!hydrated}
          {...area}
          {...control}
          name={name}
          value={values[name]}
          onChange={({ target }) => form.set(name, target.value)}
        />
      )}
    </Field>
  )
}

export function PasswordInput<Name extends string>(props: InputProps<Name>) {
  const [shown, setShown] = useState(false)
  return (
    <Input
      {...props}
      type={shown ? 'text' : 'password'}
      autoCapitalize="none"
      spellCheck={false}
      after={
        <IconButton
          icon={shown ? EyeOff : Eye}
          size={20}
          label={t(shown ? 'form.hidePassword' : 'form.showPassword')}
          onClick={() => setShown(!shown)}
        />
      }
    />
  )
}

export function Tick<Name extends string>(props: Bound<Name> & { children: ReactNode }) {
  const { form, name, children } = props
  const { values, errors } = useAtom(form.$state)
  return (
    <Checkbox
      name={name}
      // Or a browser would bring a tick back after a reload.
      autoComplete="off"
      checked={!!values[name]}
      error={errors[name]}
      onChange={({ target }) => form.set(name, target.checked ? 'on' : '')}
    >
      {children}
    </Checkbox>
  )
}

interface SubmitProps<Name extends string> extends Omit<ComponentProps<typeof Button>, 'form'> {
  form: FormStore<Name>
  /** It can be pressed before hydration. Its form must have `onOpen`. */
  early?: boolean
}

/** The main button, under whatever went wrong with the form as a whole. */
export function Submit<Name extends string>({
  form,
  early,
  disabled,
  ...button
}: SubmitProps<Name>) {
  const { busy, failure } = useAtom(form.$state)
  const hydrated = useHydrated()
  return (
    <>
      {failure && (
        <Callout icon={TriangleAlert} tone="danger">
          {failure}
        </Callout>
      )}
      <Button
        type="submit"
        wide
        busy={busy}
        disabled={hydrated ? disabled : !early}
        {...button}
        className={classes(styles.submit, button.className)}
      />
    </>
  )
}
