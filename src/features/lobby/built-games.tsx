import Star from 'virtual:icon/star'
import type { CSSProperties, ReactNode } from 'react'
import type { SectionOf } from '#contract/content.ts'
import type { Game } from '#contract/lobby.ts'
import { t } from '#core/i18n.ts'
import { GameList } from '#parts/games/game-list.tsx'
import { snapshot } from '#parts/use-resource.ts'
import { Section } from '#ui/section.tsx'
import * as styles from './games.module.css'

export interface Look extends Pick<SectionOf<'games'>, 'layout'> {
  title: string
  /** The address of the whole list. */
  more?: string
}

export function Frame({
  title,
  layout,
  more,
  style,
  children,
}: Look & { style?: CSSProperties; children: ReactNode }) {
  return (
    <Section title={title} icon={Star} more={{ href: more, label: t('common.viewAll') }}>
      <div className={layout === 'ranked' ? styles.ranked : styles.chosen} style={style}>
        {children}
      </div>
    </Section>
  )
}

export function Cards({ layout, games }: Pick<Look, 'layout'> & { games?: Game[] }) {
  return <GameList layout={layout === 'grid' ? 'grid' : 'row'} games={games} />
}

/** Games that stay as they were built: these parts of the snapshot. */
export function BuiltGames({
  parts,
  ...look
}: Look & { parts: (`game:${string}` | `games:${string}`)[] }) {
  const games = parts.flatMap((key) => snapshot(key) ?? [])
  return (
    <Frame {...look} style={{ '--game-count': games.length } as CSSProperties}>
      <Cards layout={look.layout} games={games} />
    </Frame>
  )
}
