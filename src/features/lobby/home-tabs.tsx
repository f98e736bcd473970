import Heart from 'virtual:icon/heart'
import House from 'virtual:icon/house'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { resource } from '#core/resource.ts'
import { Await } from '#parts/await.tsx'
import { categoryIcons } from '#parts/games/category-look.ts'
import { GameList } from '#parts/games/game-list.tsx'
import { useEmptyCategories } from '#parts/games/shown-categories.ts'
import { useAtom } from '#parts/use-atom.ts'
import { useResource } from '#parts/use-resource.ts'
import { Tabs } from '#ui/tabs.tsx'
import * as styles from './home.module.css'
import { chooseTab, type HomeTab, homeTabs, tabIn } from './home-tabs-store.ts'

const icons = { ...categoryIcons, HOME: House, FAV: Heart }

function nameOf(tab: HomeTab): string {
  if (tab === 'HOME') return t('shell.home')
  return t(tab === 'FAV' ? 'finder.favourites' : `categories.${tab}`)
}

/** Lists and their filters are a sixth of home's own script, and most visits open no tab. */
const panelCode = resource(() => import('./game-panel.tsx'), { freshFor: 600_000 })

function Panel({ source }: { source: Exclude<HomeTab, 'HOME'> }) {
  return (
    <Await state={useResource(panelCode())} skeleton={<GameList layout="grid" />}>
      {({ GamePanel }) => <GamePanel source={source} />}
    </Await>
  )
}

/** The strip, and the panel of any tab but Home, whose sections are in the page beside it. */
export function HomeTabs() {
  const tab = tabIn(useAtom($query))
  const empty: string[] = useEmptyCategories()
  const shown = homeTabs().filter((value) => value === tab || !empty.includes(value))
  const options = shown.map((value) => {
    const Icon = icons[value]
    return {
      value,
      label: (
        <>
          <Icon size={20} />
          {nameOf(value)}
        </>
      ),
    }
  })
  return (
    <>
      <div className={styles.tabs}>
        <Tabs
          arrows
          look="chips"
          label={t('lobby.categories')}
          options={options}
          value={tab}
          onChange={chooseTab}
        />
      </div>
      {tab !== 'HOME' && (
        <section key={tab} className={styles.panel}>
          <h2 className="visually-hidden">{nameOf(tab)}</h2>
          <Panel source={tab} />
        </section>
      )}
    </>
  )
}
