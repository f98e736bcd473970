import CalendarDays from 'virtual:icon/calendar-days'
import KeyRound from 'virtual:icon/key-round'
import LockKeyhole from 'virtual:icon/lock-keyhole'
import Ticket from 'virtual:icon/ticket'
import {
  type ComponentProps,
  createContext,
  Fragment,
  type MouseEvent,
  type ReactElement,
  use,
} from 'react'
import {
  type DetailField,
  detailFields,
  earliestBirthday,
  latestBirthday,
  type SignUpField,
  type SignUpRules,
} from '#contract/sign-up.ts'
import { formatDate } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { now } from '#core/now.ts'
import { brand } from '#core/page.ts'
import { Input, PasswordInput } from '#parts/forms/form.tsx'
import { PhoneInput } from '#parts/forms/phone-input.tsx'
import { SmsCode } from '#parts/forms/sms-code-input.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useHydrated } from '#ui/use-hydrated.ts'
import { hintOf } from './field-rules.ts'
import { checkName, signUpForm as form, signUpPhone } from './sign-up.ts'
import type { SignUpPlan } from './sign-up-plan.ts'
import { PasswordOwner, UsernameInput } from './username-input.tsx'

const verbatim = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false }

const autofill: Partial<Record<DetailField, Omit<ComponentProps<'input'>, 'form' | 'name'>>> = {
  payeeName: { autoComplete: 'name', autoCapitalize: 'words' },
  nickname: { autoComplete: 'nickname' },
  email: { autoComplete: 'email', type: 'email' },
}

/** A phone opens the picker at any tap; a desktop only from its small icon. */
export function openPicker({ currentTarget }: MouseEvent<HTMLInputElement>): void {
  // In a frame from another origin the browser refuses, and the icon still works.
  if (window === top && matchMedia('(pointer: fine)').matches) currentTarget.showPicker()
}

/** Is given the platform's fields, each with its name as its key, and gives those to show. */
export const Arrangement = createContext((fields: ReactElement[]) => fields)

export function RegisterFields({ plan, rules }: { plan: SignUpPlan; rules: SignUpRules }) {
  const { fields } = plan
  const { mobileNum } = useAtom(form.$state).values
  const label = (name: SignUpField, text: string) =>
    fields[name] === 'optional' ? t('form.optional', { label: text }) : text
  const keypad = (name: SignUpField) =>
    rules.fields[name].patternId === 'digits' ? 'numeric' : undefined
  // The HTML must not depend on the day of the build.
  const latest = useHydrated()
    ? latestBirthday(formatDate(now(), '-'), brand().minimumAge)
    : undefined
  const all = [
    <UsernameInput
      key="username"
      form={form}
      name="username"
      hint={hintOf(rules.fields.username)}
      onBlur={checkName}
    />,
    <Fragment key="mobileNum">
      <PhoneInput form={form} label={label('mobileNum', t('form.mobile'))} />
      {fields.code && <SmsCode form={form} name="code" sender={signUpPhone.sender} />}
    </Fragment>,
    <Fragment key="password">
      {/* Or a password manager would save the SMS code as the account's name. */}
      {!fields.username && <PasswordOwner name={mobileNum} />}
      <PasswordInput
        form={form}
        name="password"
        label={t('auth.password')}
        hint={hintOf(rules.fields.password)}
        icon={LockKeyhole}
        autoComplete="new-password"
      />
      <PasswordInput
        form={form}
        name="confirmPassword"
        label={t('password.confirm')}
        icon={LockKeyhole}
        autoComplete="new-password"
      />
    </Fragment>,
    <PasswordInput
      key="paymentPassword"
      form={form}
      name="paymentPassword"
      label={label('paymentPassword', t('signup.field.paymentPassword'))}
      hint={hintOf(rules.fields.paymentPassword)}
      icon={KeyRound}
      inputMode={keypad('paymentPassword')}
      autoComplete="off"
    />,
    <Input
      key="birthday"
      form={form}
      name="birthday"
      label={label('birthday', t('signup.field.birthday'))}
      icon={CalendarDays}
      type="date"
      autoComplete="bday"
      onClick={openPicker}
      min={earliestBirthday}
      max={latest}
    />,
    ...detailFields.map((name) => (
      <Input
        key={name}
        {...verbatim}
        {...autofill[name]}
        form={form}
        name={name}
        label={label(name, t(`signup.field.${name}`))}
        inputMode={keypad(name)}
      />
    )),
    <Input
      key="affiliateCode"
      {...verbatim}
      form={form}
      name="affiliateCode"
      label={label('affiliateCode', t('signup.field.affiliateCode'))}
      icon={Ticket}
    />,
  ]
  return use(Arrangement)(all.filter(({ key }) => fields[key as SignUpField]))
}
