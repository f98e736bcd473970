import Heart from 'virtual:icon/heart'
import type { Category } from '#contract/categories.ts'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { here } from '#core/navigation.ts'
import { $session } from '#core/session.ts'
import type { Filter } from '#parts/games/filter.ts'
import { GameResults } from '#parts/games/game-results.tsx'
import { pagesIn } from '#parts/load-more.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { ButtonLink } from '#ui/button.tsx'
import { State } from '#ui/state.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'

/** A tab of the home screen. Its page count is `pages` in the address: clear that with the tab. */
export function GamePanel({ source }: { source: Category | 'FAV' }) {
  const pages = pagesIn(useAtom($query))
  const session = useAtom($session)
  const hydrated = useHydrated()
  if (source === 'FAV' && hydrated && !session) {
    return (
      <State icon={Heart} title={t('finder.favourites')} text={t('finder.noFavouritesText')}>
        <ButtonLink href={href('login', { next: here() })}>{t('shell.logIn')}</ButtonLink>
      </State>
    )
  }
  const filter: Filter =
    source === 'FAV' ? { view: 'favourites' } : { category: source, size: 'home' }
  return <GameResults filter={filter} pages={pages} />
}
