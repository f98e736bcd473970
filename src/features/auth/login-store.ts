import { isOn } from '#core/feature-flags.ts'
import { createForm, FieldError, type Form } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { deviceStorage } from '#core/storage.ts'
import { codeOf, GatewayError } from '#gateway/error.ts'
import { phoneFields, preselectDialingCode, readPhone } from '#parts/forms/phone.ts'
import { codeField } from '#parts/forms/sms-code.ts'
import { captchaBlame, createChallenge } from './captcha-store.ts'
import { fitsLoginRule } from './field-rules.ts'
import { enter } from './log-in.ts'
import { looksLikeNumber, readLoginName } from './login-name.ts'
import { leavePanel } from './panels.ts'
import { createPhoneCheck, phoneBlame } from './phone-check.ts'
import {
  noteAccountName,
  offerPassword,
  recallPassword,
  savedLogin,
  saveLogin,
} from './saved-login.ts'

type Name =
  'method' | 'username' | 'password' | 'captcha' | 'dialingCode' | 'mobileNum' | 'code' | 'remember'
type Values = Record<Name, string>

const bySms = ({ method }: Values) => method === 'sms' && isOn('MOBILEVERCODELOGIN3')
const byName = (values: Values) => !bySms(values)

export const loginChallenge = createChallenge(() => loginForm.set('captcha', ''))

async function sendName({ username, password, captcha }: Values, remember: boolean) {
  // A password manager can fill the form in and send it before the visitor's country is known.
  if (looksLikeNumber(username)) await preselectDialingCode(loginForm)
  const name = await readLoginName(username, loginForm.$state.get().values.dialingCode)
  await loginChallenge
    .guard(captcha, (answer) => enter({ ...name, password }, { ...answer, remember }))
    .catch((error: unknown) => {
      // A platform may know its accounts only by username.
      if (name.phone && codeOf(error) === 'login.invalid')
        throw new FieldError('', t('auth.numberRefused'))
      throw error
    })
  noteAccountName(username)
  if (remember) offerPassword(username, password)
  return { type: 'username', username, countryDialingCode: name.phone?.dialingCode ?? '' }
}

/** A login whose answer was lost may have used its code up. */
let unansweredCode: string | undefined

async function sendCode(values: Values, remember: boolean) {
  const phone = await readPhone(values)
  const proof = await loginPhone.prove(values.code)
  await enter({ phone, proof }, { remember }).catch((error: unknown) => {
    if (!(error instanceof GatewayError)) throw error
    if (error.code === 'verification.invalid' && unansweredCode === values.code) {
      loginPhone.sender.release()
      throw new FieldError('code', t('auth.codeUsed'))
    }
    if (!error.code || error.kind === 'server') unansweredCode = values.code
    throw error
  })
  return { type: 'sms', username: phone.number, countryDialingCode: phone.dialingCode }
}

export const loginForm: Form<Name> = createForm<Name>({
  draft: 'login',
  fields: {
    method: { optional: true },
    username: {
      when: byName,
      rules: [
        (value) =>
          looksLikeNumber(value) || fitsLoginRule('loginUsername', value)
            ? undefined
            : t('signup.error.username.invalid'),
      ],
    },
    password: {
      secret: true,
      when: byName,
      rules: [
        (value) =>
          fitsLoginRule('loginPassword', value) ? undefined : t('password.error.password.invalid'),
      ],
    },
    captcha: {
      ...loginChallenge.field,
      when: (values) => byName(values) && loginChallenge.field.when(),
    },
    dialingCode: phoneFields.dialingCode,
    mobileNum: { ...phoneFields.mobileNum, when: bySms },
    code: { ...codeField, when: bySms },
    remember: { optional: true },
  },
  blame: { ...captchaBlame, ...phoneBlame },
  async send(values) {
    const login = await (bySms(values) ? sendCode : sendName)(values, !!values.remember)
    saveLogin(values.remember ? login : undefined)
    leavePanel()
  },
})

export const loginPhone = createPhoneCheck(loginForm, 'login')

/** Fills an untouched form with the account just handed over in `ac`, or the one remembered. */
export async function restoreLogin(): Promise<void> {
  const typed = () => loginForm.$state.get().values
  if (typed().username || typed().mobileNum) return
  const handed = deviceStorage.get('ac')
  if (typeof handed === 'string') return loginForm.set('username', handed)
  const saved = savedLogin()
  if (!saved) return
  loginForm.set('remember', 'on')
  loginForm.set('method', saved.type)
  loginForm.set('dialingCode', saved.countryDialingCode)
  loginForm.set(saved.type === 'sms' ? 'mobileNum' : 'username', saved.username)
  const password = await recallPassword(saved.username)
  if (password && !typed().password) loginForm.set('password', password)
}
