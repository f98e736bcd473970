import ChevronDown from 'virtual:icon/chevron-down'
import { type ComponentProps, type ReactElement, type ReactNode, useLayoutEffect } from 'react'
import type { ExtraField, OwnSignUp } from '#contract/content.ts'
import { t } from '#core/i18n.ts'
import { Input, Tick } from '#parts/forms/form.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Field } from '#ui/field.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import * as styles from './own-fields.module.css'
import { askOwn, dayOf } from './own-sign-up.ts'
import { Arrangement, openPicker } from './register-fields.tsx'
import { signUpForm as form } from './sign-up.ts'
import type { OwnName } from './sign-up-fields.ts'

interface FieldProps {
  name: OwnName
  label: string
  field: ExtraField
}

function Choice({ name, label, field: { help, choices, autocomplete } }: FieldProps) {
  const { values, errors } = useAtom(form.$state)
  return (
    <Field label={label} hint={help} error={errors[name]}>
      {(control) => (
        <span className={styles.choice}>
          <select
            {...control}
            name={name}
            autoComplete={autocomplete ?? 'off'}
            value={values[name] ?? ''}
            onChange={({ target }) => form.set(name, target.value)}
          >
            <option value="">–</option>
            {choices?.map(({ value, label = value }) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </select>
          <ChevronDown size={18} />
        </span>
      )}
    </Field>
  )
}

const keypads: Partial<Record<ExtraField['type'], Omit<ComponentProps<'input'>, 'form'>>> = {
  digits: { inputMode: 'numeric' },
  cpf: { inputMode: 'numeric', placeholder: '000.000.000-00' },
  email: { type: 'email', autoComplete: 'email' },
  tel: { type: 'tel', autoComplete: 'tel' },
  date: { type: 'date', onClick: openPicker },
}

function Typed({ name, label, field: { type, help, min, max, autocomplete } }: FieldProps) {
  // The HTML must not depend on the day of the build.
  const days = useHydrated() && { min: dayOf(min), max: dayOf(max) }
  return (
    <Input
      {...keypads[type]}
      {...days}
      form={form}
      name={name}
      label={label}
      hint={help}
      spellCheck={false}
      autoComplete={autocomplete ?? keypads[type]?.autoComplete ?? 'off'}
    />
  )
}

function OwnField({ name, field }: Omit<FieldProps, 'label'>) {
  const { type, label = '', help, required } = field
  if (type === 'checkbox') {
    return (
      <Tick form={form} name={name}>
        {label}
        {help && <small className={styles.help}>{help}</small>}
      </Tick>
    )
  }
  const View = type === 'choice' ? Choice : Typed
  return <View name={name} field={field} label={required ? label : t('form.optional', { label })} />
}

function OptIns({ optIns }: Required<Pick<OwnSignUp, 'optIns'>>) {
  const names = {
    email: t('signup.field.email'),
    sms: 'SMS',
    phone: t('optIn.phone'),
    push: t('optIn.push'),
    whatsapp: 'WhatsApp',
    viber: 'Viber',
    zalo: 'Zalo',
    messenger: 'Messenger',
    telegram: 'Telegram',
    line: 'LINE',
  }
  return (
    <fieldset data-part="opt-ins" className={styles.optIns}>
      <legend>{t('form.optional', { label: t('optIn.title') })}</legend>
      {optIns.map(({ channel, label = names[channel] }) => (
        <Tick key={channel} form={form} name={`optIns.${channel}`}>
          {label}
        </Tick>
      ))}
    </fieldset>
  )
}

/** Gives the registration form inside it a brand's own fields and opt-ins, and its order. */
export function WithOwnFields({ signUp, children }: { signUp: OwnSignUp; children: ReactNode }) {
  const { fields = {}, optIns = [], order = [] } = signUp
  // Before the form's own effect, which brings back its draft.
  useLayoutEffect(() => askOwn(signUp), [signUp])
  const own = Object.entries(fields).map(([name, field]) => (
    <OwnField key={name} name={`extraFields.${name}`} field={field} />
  ))
  if (optIns.length) own.push(<OptIns key="optIns" optIns={optIns} />)
  function rank({ key }: ReactElement): number {
    const place = order.indexOf(String(key))
    return place < 0 ? order.length : place
  }
  const arrange = (builtIn: ReactElement[]) =>
    [...builtIn, ...own].sort((one, other) => rank(one) - rank(other))
  return <Arrangement value={arrange}>{children}</Arrangement>
}
