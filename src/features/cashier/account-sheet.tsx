import type { AccountType, BranchType, PayoutKind } from '#contract/payout-types.ts'
import { t } from '#core/i18n.ts'
import { Form, Input, Submit } from '#parts/forms/form.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Checkbox } from '#ui/field.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { Tabs } from '#ui/tabs.tsx'
import * as styles from './cashier.module.css'
import { Choices } from './choices.tsx'
import { asksAboutCard, choiceOf, choose, accountForm as form, typeId } from './payout-accounts.ts'
import { branchField, numberField } from './payout-fields.ts'
import { withdrawalOptions } from './withdraw-store.ts'

function kindName(kind: PayoutKind): string {
  if (kind === 'pix') return 'Pix'
  return kind === 'upi' ? 'UPI' : t(`payments.${kind}`)
}

const institutionLabel = (kind: PayoutKind) =>
  kind === 'bank' ? t('cashier.institution.bank') : t('cashier.institution.ewallet')

function TypeChoices() {
  const { values, errors } = useAtom(form.$state)
  const { kind, types, type } = choiceOf(values)
  const options = types.map((each) => {
    const { label } = numberField(each.numberType)
    // One e-wallet can be listed twice, as by phone and by e-mail.
    const detail = types.some((other) => other !== each && other.institution === each.institution)
      ? label
      : undefined
    const named = kind !== 'pix' && each.institution
    return { value: typeId(each), ...(named ? { label: named, detail } : { label }) }
  })
  return (
    <Choices
      label={kind === 'pix' ? t('payout.keyType') : t('cashier.payTo')}
      options={options}
      value={type && typeId(type)}
      error={errors.type}
      onChange={(id) => choose('type', id)}
    />
  )
}

function NumberInput({ type: { numberType, dialingCode } }: { type: AccountType }) {
  const { values } = useAtom(form.$state)
  const { fault: _, ...field } = numberField(numberType)
  const code = numberType === 'phone' && dialingCode
  return (
    <>
      <Input
        // A phone changes its keypad only for a new field.
        key={numberType}
        form={form}
        name="number"
        type={numberType === 'phone' ? 'tel' : 'text'}
        hint={!numberType || numberType === 'digits' ? t('cashier.notCard') : undefined}
        before={code && <span className={styles.unit}>{`+${code}`}</span>}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        {...field}
      />
      {asksAboutCard(values) && (
        <Checkbox
          checked={values.notCard === values.number}
          onChange={({ target }) => form.set('notCard', target.checked ? values.number : '')}
        >
          {t('payout.notCard')}
        </Checkbox>
      )}
    </>
  )
}

function BranchInput({ type }: { type: BranchType }) {
  const { label, placeholder } = branchField(type)
  return (
    <Input
      form={form}
      name="branch"
      label={label}
      placeholder={placeholder}
      autoComplete="off"
      autoCapitalize="characters"
      autoCorrect="off"
      spellCheck={false}
    />
  )
}

export function AccountSheet() {
  const kinds = useAtom(withdrawalOptions().$state).data?.kinds ?? []
  const { kind, types, type } = choiceOf(useAtom(form.$state).values)
  return (
    <Sheet title={t('cashier.addAccount')}>
      <Form form={form}>
        <Tabs
          label={t('payments.title')}
          options={kinds.map((value) => ({ value, label: kindName(value) }))}
          value={kind}
          onChange={(value) => choose('kind', value)}
        />
        {(types.length > 1 || (type?.institution && type.institution !== kindName(kind))) && (
          <TypeChoices />
        )}
        {type && !type.institution && (
          <Input form={form} name="institution" label={institutionLabel(kind)} />
        )}
        {type?.branchType && <BranchInput type={type.branchType} />}
        {type && <NumberInput type={type} />}
        <Input
          form={form}
          name="holder"
          label={t('cashier.holder')}
          hint={t('cashier.ownAccount')}
          autoComplete="name"
        />
        <Submit form={form}>{t('cashier.save')}</Submit>
      </Form>
    </Sheet>
  )
}
