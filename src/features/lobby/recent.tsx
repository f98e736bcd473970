import RotateCcwClock from 'virtual:icon/rotate-ccw-clock'
import { useEffect } from 'react'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { $session } from '#core/session.ts'
import { Await } from '#parts/await.tsx'
import { GameList } from '#parts/games/game-list.tsx'
import { noteRecentGames } from '#parts/games/no-recent.ts'
import { played } from '#parts/games/played.ts'
import { Marketing } from '#parts/player/marketing.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { useSupports } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { Section } from '#ui/section.tsx'
import { useHydrated } from '#ui/use-hydrated.ts'
import * as styles from './recent.module.css'

/** The HTML holds a skeleton, which styles show only to a player who may have games. */
export function RecentGames({ title }: { title: string }) {
  const state = useResource(played.recent({}))
  const [session, isHydrated] = [useAtom($session), useHydrated()]
  const count = state.data?.items.length
  useEffect(() => {
    if (count !== undefined) noteRecentGames(count > 0)
  }, [count])
  if (!useSupports('recentGames') || (isHydrated && !session) || count === 0) return null
  return (
    <div className={count ? undefined : styles.unknown}>
      <Marketing>
        <Section
          title={title}
          icon={RotateCcwClock}
          more={{ href: href('recent'), label: t('common.viewAll') }}
        >
          <Await state={state} skeleton={<GameList layout="row" />}>
            {({ items }) => <GameList layout="row" games={items} />}
          </Await>
        </Section>
      </Marketing>
    </div>
  )
}
