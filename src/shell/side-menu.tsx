import ChevronRight from 'virtual:icon/chevron-right'
import ShieldCheck from 'virtual:icon/shield-check'
import type { ReactNode } from 'react'
import { t } from '#core/i18n.ts'
import { categoryHref, href } from '#core/links.ts'
import { page } from '#core/page.ts'
import { categoryIcons } from '#parts/games/category-look.ts'
import { useCategories } from '#parts/games/shown-categories.ts'
import { Hero } from '#parts/hero.tsx'
import { MenuList, MenuTiles } from '#parts/menu/menu.tsx'
import { shownIn, type Viewer } from '#parts/menu/menus.ts'
import { useViewer } from '#parts/menu/use-viewer.ts'
import { BalancePanel } from '#parts/money/balance-panel.tsx'
import { EntryButtons } from '#parts/player/entry-buttons.tsx'
import { hasLimitsAndBreaks } from '#parts/player/handoffs.ts'
import { Avatar, IdentityLine } from '#parts/player/identity-line.tsx'
import { SchemeSwitch } from '#parts/player/scheme-switch.tsx'
import { LanguageRow, LogOutButton } from '#parts/player/session-rows.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { ContactLinks } from './contact-links.tsx'
import { LegalLinks } from './legal-links.tsx'
import { ListedMenu } from './listed-menu.tsx'
import * as styles from './side-menu.module.css'
import { SocialLinks } from './social-links.tsx'

function Categories() {
  const categories = useCategories()
  return (
    <ul className={styles.categories}>
      {categories.map((category) => {
        const Icon = categoryIcons[category]
        return (
          <li key={category}>
            <a href={categoryHref(category)}>
              <Icon size={22} />
              {t(`categories.${category}`)}
            </a>
          </li>
        )
      })}
    </ul>
  )
}

function SaferPlay() {
  return (
    <a href={href('saferPlay')} data-part="safer-play" className={styles.safer}>
      <ShieldCheck size={26} />
      <span>
        <strong>{t('menu.saferPlay')}</strong>
        {t(hasLimitsAndBreaks() ? 'menu.saferPlayText' : 'shell.getHelp')}
      </span>
      <ChevronRight size={18} />
    </a>
  )
}

function StockMenu({ viewer, categories }: { viewer: Viewer; categories: ReactNode }) {
  return (
    <>
      {shownIn('side.banner', viewer).length > 0 && (
        <a href={href('rewards')} data-for="marketing">
          <Hero art="gift" title={t('shell.rewards')} />
        </a>
      )}
      {categories}
      <MenuTiles place="side.games" viewer={viewer} />
      <MenuList place="side.news" viewer={viewer} />
      <MenuList place="side.offers" viewer={viewer} />
      <MenuList place="side.more" viewer={viewer} />
    </>
  )
}

export function SideMenu() {
  const viewer = useViewer()
  const isGuest = viewer.role === 'guest'
  const { menu } = page().site.content
  const categories = !viewer.excluded && <Categories />
  const player = (
    <a href={href('member')} className={styles.player}>
      <Avatar size={44} />
      <IdentityLine />
    </a>
  )
  return (
    <Sheet
      title={t('shell.menu')}
      position="side"
      className={styles.menu}
      heading={isGuest ? undefined : player}
    >
      <SaferPlay />
      {!isGuest && <BalancePanel />}
      {(isGuest || viewer.role === 'trial') && <EntryButtons />}
      <MenuTiles place="side.money" viewer={viewer} />
      {menu ? (
        <ListedMenu entries={menu} viewer={viewer} categories={categories} />
      ) : (
        <StockMenu viewer={viewer} categories={categories} />
      )}
      <LanguageRow />
      <SchemeSwitch />
      <ContactLinks heading="h3" />
      <SocialLinks />
      <LegalLinks />
      {!isGuest && <LogOutButton />}
    </Sheet>
  )
}
