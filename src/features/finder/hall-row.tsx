import ChevronLeft from 'virtual:icon/chevron-left'
import ChevronRight from 'virtual:icon/chevron-right'
import type { ComponentProps, RefObject } from 'react'
import { t } from '#core/i18n.ts'
import { GameRow } from '#parts/games/game-row.tsx'
import { IconButton } from '#ui/button.tsx'
import * as styles from './hall-row.module.css'

const CARDS_A_STEP = 3

function step(row: HTMLElement | null, direction: 1 | -1): void {
  if (!row) return
  const { columnGap, direction: writing } = getComputedStyle(row)
  const card = Math.min(...Array.from(row.children, (card) => card.getBoundingClientRect().width))
  const distance = CARDS_A_STEP * (card + Number.parseFloat(columnGap))
  row.scrollBy({
    left: distance * direction * (writing === 'rtl' ? -1 : 1),
    behavior: matchMedia('(prefers-reduced-motion: reduce)').matches ? 'instant' : 'smooth',
  })
}

/** Buttons that move a row of games three cards at a time. */
function RowSteps({ row, title }: { row: RefObject<HTMLElement | null>; title: string }) {
  return (
    <div className={styles.steps}>
      <IconButton
        icon={ChevronLeft}
        label={`${t('common.previous')}: ${title}`}
        onClick={() => step(row.current, -1)}
      />
      <IconButton
        icon={ChevronRight}
        label={`${t('common.next')}: ${title}`}
        onClick={() => step(row.current, 1)}
      />
    </div>
  )
}

export function HallRow(props: ComponentProps<typeof GameRow>) {
  return <GameRow {...props} Steps={RowSteps} />
}
