import type { Category } from '#contract/categories.ts'
import { t } from '#core/i18n.ts'
import { useEmptyCategories } from '#parts/games/shown-categories.ts'
import { Tabs } from '#ui/tabs.tsx'

interface Props {
  categories: Category[]
  value: Category | undefined
  look?: 'chips' | 'inline'
  onChange(category: Category | undefined): void
}

export function TypeStrip({ categories, value, look = 'chips', onChange }: Props) {
  const empty = useEmptyCategories()
  // One that a link chose stays, or nothing would explain the empty list.
  const shown = categories.filter((category) => category === value || !empty.includes(category))
  return (
    <Tabs<Category | ''>
      look={look}
      label={t('lobby.categories')}
      options={[
        { value: '', label: t('finder.allGames') },
        ...shown.map((value) => ({ value, label: t(`categories.${value}`) })),
      ]}
      value={value ?? ''}
      onChange={(category) => onChange(category || undefined)}
    />
  )
}
