import ChevronDown from 'virtual:icon/chevron-down'
import Search from 'virtual:icon/search'
import Shapes from 'virtual:icon/shapes'
import SlidersHorizontal from 'virtual:icon/sliders-horizontal'
import { t } from '#core/i18n.ts'
import { openOverlay, openSheet } from '#core/overlays.ts'
import { readableName } from '#gateway/game.ts'
import {
  changeFilter,
  changeView,
  type Filter,
  narrowings,
  type View,
  viewQuery,
} from '#parts/games/filter.ts'
import { hasProviderChoice } from '#parts/games/providers.ts'
import { useSupports } from '#parts/use-flag.ts'
import { IconButton } from '#ui/button.tsx'
import { Tabs } from '#ui/tabs.tsx'
import * as styles from './list-controls.module.css'
import { hasSearch } from './search.ts'
import { useChoices, useViews } from './use-choices.ts'

const providerSheet = async () => (await import('./provider-sheet.tsx')).ProviderSheet
const filterSheet = async () => (await import('./filter-sheet.tsx')).FilterSheet

function viewLabel(view: View): string {
  if (view === 'hot' || view === 'new') return t(`categories.${view === 'hot' ? 'HOT' : 'NEW'}`)
  return t(
    view === 'all' ? 'finder.all' : view === 'recent' ? 'finder.recent' : 'finder.favourites',
  )
}

export function ListControls({ filter }: { filter: Filter }) {
  const { category, provider } = filter
  const { offers, classifications } = useChoices(filter)
  const providerName =
    offers.data?.find(({ code }) => code === provider)?.name ?? (provider && readableName(provider))
  const count = narrowings(filter)
  const hasProviders = useSupports('vendorGameTypes') && offers.data?.length !== 0
  const views = useViews(filter.view)
  // The hot and new lists are views already.
  const hasViews = category !== 'HOT' && category !== 'NEW'
  return (
    <div className={styles.controls}>
      <div className={styles.tools}>
        {hasProviders && hasProviderChoice(category) && (
          <button
            type="button"
            aria-haspopup="dialog"
            className={styles.provider}
            onClick={() => openSheet('providers', providerSheet, { filter })}
          >
            <Shapes size={18} />
            <span>{providerName ?? t('finder.allProviders')}</span>
            <ChevronDown size={18} />
          </button>
        )}
        {hasSearch(category) && (
          <button
            type="button"
            aria-haspopup="dialog"
            className={styles.search}
            onClick={() => openOverlay('search', { category })}
          >
            <Search size={20} />
            <span>{t('finder.search')}</span>
          </button>
        )}
        <IconButton
          icon={SlidersHorizontal}
          size={20}
          label={t('finder.filter') + (count ? ` ${count}` : '')}
          aria-haspopup="dialog"
          onClick={() => openSheet('filter', filterSheet, { filter })}
        >
          {count > 0 && <b className={styles.count}>{count}</b>}
        </IconButton>
      </div>
      {hasViews && (
        <Tabs
          label={t('finder.show')}
          options={views.map((value) => ({ value, label: viewLabel(value) }))}
          value={filter.view}
          onChange={changeView}
        />
      )}
      {classifications.some(({ value }) => value !== 'new') && (
        <Tabs
          look="chips"
          label={t('finder.kind')}
          options={[{ value: '', label: t('finder.all') }, ...classifications]}
          value={filter.classification ?? ''}
          onChange={(gameClassify) => changeFilter({ gameClassify, dataType: viewQuery(filter) })}
        />
      )}
    </div>
  )
}
