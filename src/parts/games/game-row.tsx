import { type ComponentType, type RefObject, useEffect, useRef } from 'react'
import type { Category } from '#contract/categories.ts'
import { t } from '#core/i18n.ts'
import { categoryHref } from '#core/links.ts'
import { brand } from '#core/page.ts'
import { Await } from '#parts/await.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'
import { Section } from '#ui/section.tsx'
import { useNear } from '#ui/use-near.ts'
import { categoryIcons } from './category-look.ts'
import { GameList } from './game-list.tsx'
import { gameList } from './lobby.ts'
import { useEmptyCategories, useListAsSign } from './shown-categories.ts'

interface Props {
  category: Category
  /** In place of the category's name. */
  title?: string
  /** The hall's step buttons. A row that has them is a mosaic. */
  Steps?: ComponentType<{ row: RefObject<HTMLElement | null>; title: string }>
  /** Far down the page, so its games are left out of the HTML. */
  deferred?: boolean
}

/** Fewer games than this leave holes in a mosaic. */
const MOSAIC_NEEDS = 6

/** The first games of a category, loaded when near. A category with none is left out. */
export function GameRow(props: Props) {
  return !useEmptyCategories().includes(props.category) && <Row {...props} />
}

function Row({ category, title: own, Steps, deferred }: Props) {
  const inHall = !!Steps
  const isHot = category === 'HOT'
  const size = isHot ? 'hot' : inHall ? 'lobby' : 'home'
  const list = gameList({ category, size })
  const state = useAtom(list.$state)
  const [frame, isNear] = useNear()
  const row = useRef<HTMLUListElement>(null)
  useEffect(() => {
    if (isNear) list.ensure()
  }, [isNear, list])
  useListAsSign(category, state.data)

  const data = state.data ?? (deferred ? undefined : snapshot(`list:${category}`))
  if (data && !(data.total ?? data.items.length)) return null
  const isMosaic = (isHot || inHall) && (!data || (data.total ?? data.items.length) >= MOSAIC_NEEDS)
  const look = isMosaic
    ? ({ layout: 'mosaic', large: isHot ? 'hot' : 'other' } as const)
    : ({ layout: 'row' } as const)
  const title = own ?? t(isHot ? 'lobby.hotGames' : `categories.${category}`)
  return (
    <div ref={frame}>
      <Section
        title={title}
        icon={categoryIcons[category]}
        more={{ href: categoryHref(category), label: t('common.viewAll') }}
        tools={Steps && <Steps row={row} title={title} />}
      >
        <Await state={{ ...state, data, reload: list.reload }} skeleton={<GameList {...look} />}>
          {({ items }) => (
            <GameList
              {...look}
              ref={row}
              games={items.slice(0, brand().pageSizes[size])}
              eager={isHot ? 1 : 0}
            />
          )}
        </Await>
      </Section>
    </div>
  )
}
