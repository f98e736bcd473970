import type { Schema } from './gateway.ts'

export type PayoutKind = Schema<'PayoutKind'>
export type NumberType = Schema<'PayoutNumberType'>
export type BranchType = Schema<'PayoutBranchType'>

export const branchTypes = ['ifsc', 'number'] as const satisfies BranchType[]

export const payoutKinds = ['bank', 'ewallet', 'pix', 'upi'] as const satisfies PayoutKind[]

export const pixKeyTypes = ['cpf', 'phone', 'email', 'random', 'cnpj'] as const

export const numberTypes = ['digits', 'iban', 'upi', ...pixKeyTypes] as const satisfies NumberType[]

/** One way to be paid, such as a Pix key that is a CPF, or one e-wallet. */
export interface AccountType {
  kind: PayoutKind
  /** Any text, when absent. */
  numberType?: NumberType
  /** The player types it, when absent. */
  institution?: string
  /** No branch is asked for, when absent. */
  branchType?: BranchType
  /** The only country that a phone may be in. */
  dialingCode?: string
}

/** A kind's types: those that the platform states, with what goes without saying filled in. */
export function typesOfKind(kind: PayoutKind, stated: AccountType[]): AccountType[] {
  const own = stated.filter((type) => type.kind === kind)
  if (kind === 'upi') return [{ kind, numberType: 'upi', institution: 'UPI' }]
  if (kind !== 'pix') return own.length ? own : [{ kind }]
  const keys = pixKeyTypes.filter((key) => own.some(({ numberType }) => numberType === key))
  return (keys.length ? keys : pixKeyTypes).map((numberType) => ({
    kind,
    numberType,
    institution: 'Pix',
    dialingCode: '55',
  }))
}
