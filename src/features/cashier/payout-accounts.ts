import { hasCardNumber, isBareCardNumber } from '#contract/card-number.ts'
import type { JsonOf } from '#contract/gateway.ts'
import {
  hasStrayCharacter,
  isMistypedIban,
  payoutNumberLength,
  typedBranch,
  typedNumber,
  untypedNumber,
} from '#contract/payout-number.ts'
import { type AccountType, typesOfKind } from '#contract/payout-types.ts'
import { cleanName, patterns } from '#contract/sign-up.ts'
import { gateway } from '#core/connection.ts'
import { createForm, FieldError } from '#core/form.ts'
import { t } from '#core/i18n.ts'
import { orFindOut } from '#core/lost-answer.ts'
import { closeOverlay } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { $session, samePlayer } from '#core/session.ts'
import { isUnsure, unreachable } from '#gateway/error.ts'
import { addPayoutAccount, getWithdrawalOptions, type PayoutAccount } from '#gateway/withdrawals.ts'
import { branchField, numberField } from './payout-fields.ts'
import { ACCOUNT_SHEET, changeAccounts, withdrawalOptions, withdrawForm } from './withdraw-store.ts'

type Name = 'kind' | 'type' | 'institution' | 'branch' | 'holder' | 'number' | 'notCard'
type Values = Record<Name, string>
type NewAccount = JsonOf<'addPayoutAccount'>

const LONGEST_NAME = 80

const options = () => withdrawalOptions().$state.get().data

export const typeId = ({ institution, numberType }: AccountType) => `${institution}/${numberType}`

/**
 * The kind that is chosen, or else the first, with its types. Of several types none is chosen for
 * the player: eleven digits can be one person's CPF and another's phone.
 */
export function choiceOf(values: Pick<Values, 'kind' | 'type'>) {
  const { kinds = [], accountTypes = [] } = options() ?? {}
  const kind = kinds.find((each) => each === values.kind) ?? kinds[0] ?? 'bank'
  const types = typesOfKind(kind, accountTypes)
  const type = types.length === 1 ? types[0] : types.find((each) => typeId(each) === values.type)
  return { kind, types, type }
}

/** Only plain digits can be mistaken for a card's: every other type has a check of its own. */
const mayBeCard = (type?: AccountType) => !!type && (type.numberType ?? 'digits') === 'digits'

/** Whether the player must say that this is an account's number before it is sent. */
export function asksAboutCard(values: Values): boolean {
  return mayBeCard(choiceOf(values).type) && isBareCardNumber(values.number)
}

function nameFault(name: string): string | undefined {
  if (hasCardNumber(name)) return t('cashier.notCard')
  return [...name].length > LONGEST_NAME ? t('member.tooLong', { most: LONGEST_NAME }) : undefined
}

function holderFault(name: string, values: Values): string | undefined {
  // A company's name can hold digits and signs.
  const isName = patterns.name.test(name) || choiceOf(values).type?.numberType === 'cnpj'
  return nameFault(name) ?? (isName ? undefined : t('signup.error.name.invalid'))
}

function numberFault(typed: string, values: Values): string | undefined {
  const { kind, type } = choiceOf(values)
  const number = untypedNumber(typed)
  const { min, max } = payoutNumberLength
  if (!number) return t('form.required')
  const isVouchedFor = values.notCard === typed && isBareCardNumber(typed)
  if (mayBeCard(type) && hasCardNumber(typed) && !isVouchedFor) return t('cashier.cardNumber')
  if (type?.numberType) return undefined
  if (hasStrayCharacter(number)) return t('cashier.badNumber')
  if (kind === 'bank' && isMistypedIban(typed)) return numberField('iban').fault
  const fits = number.length >= min && number.length <= max
  return fits ? undefined : t('form.rule.any', { length: `${min}–${max}` })
}

function branchFault(typed: string, values: Values): string | undefined {
  const type = choiceOf(values).type?.branchType
  return !type || typedBranch(typed, type) ? undefined : branchField(type).fault
}

async function numberToSend(typed: string, type: AccountType): Promise<string> {
  const { numberType, dialingCode } = type
  if (!numberType) return untypedNumber(typed)
  // Where the platform names no country, a number without one is in the brand's first.
  const home = /^\W*(\+|00)/.test(typed) ? undefined : brand().dialingCodes[0]
  const read = { ...type, numberType, dialingCode: dialingCode ?? home }
  const number = await typedNumber(typed, read).catch(unreachable)
  if (number) return number
  throw new FieldError('number', numberField(numberType).fault)
}

/** The account whose answer was lost, and those that the player had before it. */
let inDoubt: { terms: string; before: PayoutAccount[] } | undefined

/** Not every platform ignores a repeat, so a second try first looks for what the first one saved. */
async function saveOnce(account: NewAccount): Promise<PayoutAccount> {
  const { kind, institution, branch, number } = account
  const terms = [$session.get()?.token, kind, institution, branch, number].join()
  const doubt = inDoubt?.terms === terms ? inDoubt : undefined
  const before = doubt?.before ?? options()?.accounts ?? []
  const bare = (text: string) => text.replace(/[^\p{L}\d]/gu, '').toLowerCase()
  async function findSaved() {
    const value = (await getWithdrawalOptions(gateway())).accounts.find(
      (saved) =>
        !before.some((old) => old.id === saved.id) &&
        saved.kind === kind &&
        bare(number).endsWith(bare(saved.ending)),
    )
    return value && { value }
  }
  try {
    const found = doubt && (await findSaved())
    const saved = found?.value ?? (await orFindOut(addPayoutAccount(gateway(), account), findSaved))
    inDoubt = undefined
    return saved
  } catch (error) {
    if (isUnsure(error)) inDoubt = { terms, before }
    // The list behind the sheet may be what is wrong, or may be about to gain this account.
    withdrawalOptions.expire()
    throw error
  }
}

export const accountForm = createForm<Name>({
  fields: {
    kind: { optional: true },
    type: {
      when: (values) => choiceOf(values).types.length > 1,
      rules: [(_, values) => (choiceOf(values).type ? undefined : t('form.required'))],
    },
    institution: {
      when: (values) => !!choiceOf(values).type && !choiceOf(values).type?.institution,
      rules: [nameFault],
    },
    branch: { when: (values) => !!choiceOf(values).type?.branchType, rules: [branchFault] },
    holder: { clean: cleanName, rules: [holderFault] },
    // Secrets, so that a card number typed in error is gone once the sheet closes.
    number: { secret: true, when: (values) => !!choiceOf(values).type, rules: [numberFault] },
    // The number that the player has vouched for, so that the tick does not pass to another.
    notCard: { secret: true, optional: true },
  },
  blame: { 'cashier.account.invalid': 'number' },
  async send(values) {
    const isSamePlayer = samePlayer()
    const { type } = choiceOf(values)
    if (!type) throw new FieldError('type', t('form.required'))
    const saved = await saveOnce({
      kind: type.kind,
      numberType: type.numberType,
      institution: type.institution ?? values.institution,
      branch: type.branchType && typedBranch(values.branch, type.branchType),
      holder: values.holder,
      number: await numberToSend(values.number, type),
    })
    if (!isSamePlayer()) return
    await changeAccounts((accounts) => [...accounts.filter(({ id }) => id !== saved.id), saved])
    withdrawForm.set('account', saved.id)
    await closeOverlay(ACCOUNT_SHEET)
  },
})

/** A number that was typed for one kind or type stays, and is judged afresh. */
export function choose(name: 'kind' | 'type', value: string): void {
  accountForm.set(name, value)
  const { errors, values } = accountForm.$state.get()
  if (errors.number) accountForm.set('number', values.number)
}
