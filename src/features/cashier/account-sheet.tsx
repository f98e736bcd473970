import { t } from '#core/i18n.ts'
import { Form, Input, Submit } from '#parts/forms/form.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { Sheet } from '#ui/sheet.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { accountForm as form, payoutKind } from './payout-accounts.ts'
import { withdrawalOptions } from './withdraw-store.ts'

export function AccountSheet() {
  const kinds = useAtom(withdrawalOptions().$state).data?.kinds ?? []
  const kind = payoutKind(useAtom(form.$state).values.kind)
  return (
    <Sheet title={t('cashier.addAccount')}>
      <Form form={form}>
        <Tabs
          label={t('payments.title')}
          options={kinds.map((value) => ({ value, label: t(`payments.${value}`) }))}
          value={kind}
          onChange={(value) => form.set('kind', value)}
        />
        <Input form={form} name="institution" label={t(`cashier.institution.${kind}`)} />
        <Input
          form={form}
          name="holder"
          label={t('cashier.holder')}
          hint={t('cashier.ownAccount')}
          autoComplete="name"
        />
        <Input
          form={form}
          name="number"
          label={t('cashier.number')}
          hint={t('cashier.notCard')}
          autoComplete="off"
          autoCapitalize="none"
          autoCorrect="off"
          spellCheck={false}
        />
        <Submit form={form}>{t('cashier.save')}</Submit>
      </Form>
    </Sheet>
  )
}
