import Heart from 'virtual:icon/heart'
import History from 'virtual:icon/rotate-ccw-clock'
import Search from 'virtual:icon/search'
import Shapes from 'virtual:icon/shapes'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { IconLink } from '#ui/button.tsx'
import * as styles from './list-controls.module.css'

/** The hall's ways to a game other than by category. It needs no script of its own. */
export function Shortcuts() {
  return (
    <div className={styles.tools}>
      <a href={href('search')} className={styles.search}>
        <Search size={20} />
        <span>{t('finder.search')}</span>
      </a>
      <IconLink icon={Heart} size={20} label={t('finder.favourites')} href={href('favourites')} />
      <IconLink icon={History} size={20} label={t('finder.recent')} href={href('recent')} />
      <IconLink icon={Shapes} size={20} label={t('lobby.providers')} href={href('providers')} />
    </div>
  )
}
