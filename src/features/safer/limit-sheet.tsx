import { t } from '#core/i18n.ts'
import { brand } from '#core/page.ts'
import { type Limit, limitPeriods } from '#gateway/safer-status.ts'
import { Form, Input, Submit } from '#parts/forms/form.tsx'
import { AmountField } from '#parts/money/amount-field.tsx'
import { saferStatus } from '#parts/player/safer-status.ts'
import { useAtom } from '#parts/use-atom.ts'
import { Button } from '#ui/button.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { limitForms, removeLimit } from './tools.ts'

export function LimitSheet({ kind }: { kind: Limit['kind'] }) {
  const form = limitForms[kind]
  const { period } = useAtom(form.$state).values
  const { data } = useAtom(saferStatus().$state)
  const existing = data?.limits.find((limit) => limit.kind === kind && limit.period === period)
  const isTime = kind === 'time'
  const field = { form, name: 'value', hint: t('safer.coolingOff') } as const
  return (
    <Sheet title={t(`safer.limit.${kind}`)}>
      <Form form={form}>
        <Tabs
          label={t('club.period')}
          value={period}
          onChange={(value) => form.set('period', value)}
          options={limitPeriods.map((value) => ({ value, label: t(`safer.period.${value}`) }))}
        />
        {isTime ? (
          <Input {...field} label={t('safer.inMinutes')} inputMode="numeric" autoComplete="off" />
        ) : (
          <AmountField {...field} label={t('safer.inMoney', { currency: brand().currency })} />
        )}
        <Submit form={form}>{t('security.save')}</Submit>
        {existing && (
          <Button variant="quiet" onClick={() => removeLimit(existing)}>
            {t('safer.remove')}
          </Button>
        )}
      </Form>
    </Sheet>
  )
}
