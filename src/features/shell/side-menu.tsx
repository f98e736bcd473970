import { Gift, Languages, LogOut, MessageCircle, Moon, ShoppingBag, Sun } from 'lucide-react'
import { locales } from '#contract/locales.ts'
import { t } from '#core/i18n.ts'
import { categoryHref, href } from '#core/links.ts'
import { logOut } from '#core/log-out.ts'
import { openOverlay } from '#core/overlays.ts'
import { page } from '#core/page.ts'
import { $scheme, chooseScheme } from '#core/preferences.ts'
import { $session } from '#core/session.ts'
import { categoryIcons } from '#parts/category-look.ts'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonRow, LinkRow, List } from '#ui/list.tsx'
import { Sheet } from '#ui/sheet.tsx'
import { Tabs } from '#ui/tabs.tsx'
import styles from './side-menu.module.css'

function Categories() {
  return (
    <ul className={styles.categories}>
      {page().site.brand.categories.map((category) => {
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

function SchemeSwitch() {
  const option = (value: 'dark' | 'light', Icon: typeof Sun) => ({
    value,
    label: (
      <>
        <Icon size={16} />
        {t(`shell.${value}`)}
      </>
    ),
  })
  return (
    <Tabs
      label={t('shell.theme')}
      value={useAtom($scheme)}
      onChange={chooseScheme}
      options={[option('light', Sun), option('dark', Moon)]}
    />
  )
}

export function SideMenu() {
  const { brand, language } = page().site
  const { REWCEN3, PTSYS3, CBS3 } = brand.features
  const session = useAtom($session)
  return (
    <Sheet title={t('shell.menu')} position="side">
      <Categories />
      <List>
        {REWCEN3 && <LinkRow icon={Gift} label={t('shell.rewards')} href={href('rewards')} />}
        {PTSYS3 && <LinkRow icon={ShoppingBag} label={t('shell.mall')} href={href('mall')} />}
        {CBS3 && <LinkRow icon={MessageCircle} label={t('shell.chat')} href={href('chat')} />}
        {brand.languages.length > 1 && (
          <ButtonRow
            icon={Languages}
            label={t('shell.language')}
            end={locales[language].name}
            onClick={() => openOverlay('language')}
          />
        )}
        {session && <ButtonRow icon={LogOut} label={t('shell.logOut')} onClick={logOut} />}
      </List>
      <SchemeSwitch />
    </Sheet>
  )
}
