import { isDay } from '#contract/days.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { Field } from '#ui/field.tsx'
import { Tabs } from '#ui/tabs.tsx'
import { type Period, spanNames } from './period.ts'
import * as styles from './records.module.css'

/** `period` is absent until the page knows today's date. */
export function PeriodFilter({ period }: { period?: Period }) {
  const days = { from: period?.from, to: period?.to }
  const choose = (span: string) =>
    setQuery({
      pages: undefined,
      ...(span === 'days'
        ? { period: undefined, ...days }
        : { period: span, from: undefined, to: undefined }),
    })
  return (
    <>
      <Tabs
        look="chips"
        label={t('records.period')}
        options={[...spanNames, 'days' as const].map((value) => ({
          value,
          label: t(`records.span.${value}`),
        }))}
        value={period && (period.span ?? 'days')}
        onChange={choose}
      />
      {period && !period.span && (
        <div className={styles.days}>
          {(['from', 'to'] as const).map((end) => (
            <Field key={end} label={t(`records.end.${end}`)}>
              {(control) => (
                // Uncontrolled, since a year that is half typed is not yet a day.
                <input
                  {...control}
                  type="date"
                  defaultValue={period[end]}
                  onChange={({ target }) =>
                    isDay(target.value) && setQuery({ [end]: target.value, pages: undefined })
                  }
                />
              )}
            </Field>
          ))}
        </div>
      )}
    </>
  )
}

export function TypeFilter(props: { options: { value: string; label: string }[]; value?: string }) {
  return (
    <Tabs
      look="chips"
      label={t('records.type')}
      options={[{ value: '', label: t('cashier.all') }, ...props.options]}
      value={props.value ?? ''}
      onChange={(type) => setQuery({ type, pages: undefined })}
    />
  )
}
