import Search from 'virtual:icon/search'
import { type ComponentProps, useId, useState } from 'react'
import { t } from '#core/i18n.ts'
import {
  changeFilter,
  type Filter,
  type FilterQuery,
  hasMinimums,
  isOwn,
  noNarrowing,
  toggled,
  viewQuery,
} from '#parts/games/filter.ts'
import { ProviderChoice } from '#parts/games/provider-choice.tsx'
import { hasProviderChoice } from '#parts/games/providers.ts'
import { useSupports } from '#parts/use-flag.ts'
import { Button } from '#ui/button.tsx'
import { Field } from '#ui/field.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { Tabs } from '#ui/tabs.tsx'
import * as styles from './finder.module.css'
import { hasSearch } from './search.ts'
import { useChoices } from './use-choices.ts'

/** Choices are a draft until they are applied, so closing the sheet changes nothing. */
export function FilterSheet({ filter }: { filter: Filter }) {
  const { category, view } = filter
  const formId = useId()
  const dataType = viewQuery(filter)
  const [draft, setDraft] = useState<FilterQuery>({
    dataType,
    vassalage: filter.provider,
    gameClassify: filter.classification,
    gameName: filter.name,
    minBet: filter.minBet?.toString(),
    minLine: filter.minLine?.toString(),
  })
  const { vassalage: provider, gameClassify: classification } = draft
  const { offers, classifications } = useChoices({ category, view, provider, classification })
  const toggle = (key: keyof FilterQuery) => (value: string) =>
    setDraft({ ...draft, [key]: toggled(draft[key], value) })
  const input = (key: keyof FilterQuery, props: ComponentProps<'input'>) => (control: object) => (
    <input
      {...control}
      {...props}
      value={draft[key] ?? ''}
      onChange={({ target }) => setDraft({ ...draft, [key]: target.value })}
    />
  )
  const hasProviders = useSupports('vendorGameTypes')
  const number = { type: 'number', min: 0 }

  return (
    <Sheet
      title={t('finder.filter')}
      actions={
        <>
          <Button variant="secondary" onClick={() => changeFilter({ ...noNarrowing, dataType })}>
            {t('finder.reset')}
          </Button>
          <Button type="submit" form={formId}>
            {t('finder.apply')}
          </Button>
        </>
      }
    >
      <form
        id={formId}
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault()
          changeFilter(draft)
        }}
      >
        {hasSearch(category) && !isOwn(view) && (
          <Field label={t('finder.name')} icon={Search}>
            {input('gameName', { autoComplete: 'off', enterKeyHint: 'search' })}
          </Field>
        )}
        {classifications.length > 0 && (
          <div className={styles.group}>
            <h3>{t('finder.kind')}</h3>
            <Tabs
              look="cloud"
              label={t('finder.kind')}
              options={classifications}
              value={classification}
              onChange={toggle('gameClassify')}
            />
          </div>
        )}
        {hasMinimums(filter) && (
          <div className={styles.pair}>
            <Field label={t('finder.minBet')}>
              {input('minBet', { ...number, step: 'any', inputMode: 'decimal' })}
            </Field>
            <Field label={t('finder.minLine')}>
              {input('minLine', { ...number, inputMode: 'numeric' })}
            </Field>
          </div>
        )}
        {hasProviders && offers.data?.length !== 0 && (hasProviderChoice(category) || provider) && (
          <div className={styles.group}>
            <h3>{t('lobby.providers')}</h3>
            <ProviderChoice category={category} value={provider} onChoose={toggle('vassalage')} />
          </div>
        )}
      </form>
    </Sheet>
  )
}
