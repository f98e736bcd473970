import ChevronDown from 'virtual:icon/chevron-down'
import Search from 'virtual:icon/search'
import SlidersHorizontal from 'virtual:icon/sliders-horizontal'
import type { Category } from '#contract/categories.ts'
import { t } from '#core/i18n.ts'
import { openOverlay, openSheet } from '#core/overlays.ts'
import { brand } from '#core/page.ts'
import { presetOf } from '#gateway/categories.ts'
import {
  categoryNamed,
  changeFilter,
  changeView,
  type Filter,
  narrowings,
  noNarrowing,
  toggled,
  type View,
  viewQuery,
} from '#parts/games/filter.ts'
import * as styles from '#parts/games/filter-bar.module.css'
import { FilterBar, ProviderChip } from '#parts/games/filter-bar.tsx'
import { hasProviderChoice } from '#parts/games/providers.ts'
import { useEmptyCategories } from '#parts/games/shown-categories.ts'
import { IconButton } from '#ui/button.tsx'
import { classes } from '#ui/classes.ts'
import { Tabs } from '#ui/tabs.tsx'
import { hasSearch } from './search.ts'
import { useChoices, useViews } from './use-choices.ts'

const filterSheet = async () => (await import('./filter-sheet.tsx')).FilterSheet

function viewLabel(view: View): string {
  if (view === 'hot' || view === 'new') return t(`categories.${view === 'hot' ? 'HOT' : 'NEW'}`)
  return t(
    view === 'all' ? 'finder.all' : view === 'recent' ? 'finder.recent' : 'finder.favourites',
  )
}

const nameOf = (category?: Category) => t(category ? `categories.${category}` : 'finder.allGames')

/** The browser's own list of choices, under a chip. */
function CategoryChip({ value }: { value: Category | undefined }) {
  const empty = useEmptyCategories()
  // One that a link chose stays, or nothing would explain the empty list.
  const shown = brand().categories.filter((each) => each === value || !empty.includes(each))
  return (
    <div data-part="chip" data-chosen={value && ''} className={styles.chip}>
      <span aria-hidden>{nameOf(value)}</span>
      <ChevronDown size={16} />
      <select
        aria-label={t('lobby.categories')}
        value={value ?? ''}
        onChange={({ target }) =>
          changeFilter({ ...noNarrowing, gameType: categoryNamed(target.value) })
        }
      >
        {[undefined, ...shown].map((each) => (
          <option key={each ?? ''} value={each ?? ''}>
            {nameOf(each)}
          </option>
        ))}
      </select>
    </div>
  )
}

interface Props {
  filter: Filter
  /** The category is the path's, and the rail above leads to the others. */
  isFixed: boolean
  /** The category's classifications as they were built. */
  kinds?: string[]
  /** The category has no games to narrow. */
  isEmpty: boolean
}

export function ListControls({ filter, isFixed, kinds: built, isEmpty }: Props) {
  const { category, view, classification } = filter
  const { classifications } = useChoices(filter, built)
  const count = narrowings(filter)
  const views = useViews(view)
  // The hot and new lists are views already.
  const hasViews = category !== 'HOT' && category !== 'NEW'
  const inRail = isFixed ? brand().categories.map((each) => presetOf(each).classification) : []
  // The filter sheet has them all. The bar leaves out what a view or the rail already offers.
  const kinds = classifications.filter(({ value }) =>
    value === 'new' ? !hasViews : value === classification || !inRail.includes(value),
  )
  const chosenView =
    view !== 'all' || !classification ? view : views.find((it) => it === classification)
  const categories = !isFixed && <CategoryChip value={category} />
  if (isEmpty) return categories && <FilterBar>{categories}</FilterBar>
  const hasChips = !!categories || hasProviderChoice(category) || hasViews || kinds.length > 0
  const search = () => openOverlay('search', { category })
  const tools = (
    <>
      {hasChips && hasSearch(category) && (
        <IconButton
          icon={Search}
          size={20}
          label={t('finder.search')}
          aria-haspopup="dialog"
          className={styles.phoneOnly}
          onClick={search}
        />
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
    </>
  )
  return (
    <FilterBar tools={tools}>
      {!hasChips && (
        <button
          type="button"
          aria-haspopup="dialog"
          className={classes(styles.chip, styles.search)}
          onClick={search}
        >
          <Search size={18} />
          {t('finder.search')}
        </button>
      )}
      {categories}
      {hasProviderChoice(category) && <ProviderChip filter={filter} />}
      {hasViews && (
        <Tabs
          look="inline"
          label={t('finder.show')}
          options={views.map((value) => ({ value, label: viewLabel(value) }))}
          value={chosenView}
          onChange={changeView}
        />
      )}
      {kinds.length > 0 && (
        <Tabs
          look="inline"
          label={t('finder.kind')}
          options={kinds}
          value={classification}
          onChange={(kind) =>
            changeFilter({
              gameClassify: toggled(classification, kind),
              dataType: viewQuery(filter),
            })
          }
        />
      )}
    </FilterBar>
  )
}
