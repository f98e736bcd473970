import type { Paged } from '#contract/lobby.ts'
import { errorMessage } from '#core/error-message.ts'
import { formatNumber } from '#core/format.ts'
import { t } from '#core/i18n.ts'
import { setQuery } from '#core/navigation.ts'
import { Button } from '#ui/button.tsx'
import * as styles from './load-more.module.css'
import type { Loaded } from './use-resource.ts'

/** How many pages the address asks for. */
export function pagesIn(query: Record<string, string | undefined>): number {
  return Math.max(1, Math.floor(Number(query.pages)) || 1)
}

interface Props {
  state: Loaded<Paged<unknown>>
  /** How many pages are asked for. */
  pages: number
  /** By default the count goes into the address, so that Back and reload restore it. */
  onPages?(pages: number): void
}

export function LoadMore({ state, pages, onPages = (pages) => setQuery({ pages }) }: Props) {
  const { data, error, reload } = state
  if (!data) return null
  const hasMore = data.page < data.pages
  if (!hasMore && !data.items.length) return null
  const isShort = hasMore && data.page < pages
  const failed = isShort && !!error
  return (
    <div className={styles.more}>
      <p role="status" className={failed ? styles.failed : undefined}>
        {failed
          ? errorMessage(error)
          : data.total &&
            t('common.showing', {
              shown: formatNumber(data.items.length),
              total: formatNumber(data.total),
            })}
      </p>
      {hasMore && (
        <Button
          variant="secondary"
          busy={isShort && !failed && state.busy}
          onClick={() => (failed ? reload() : onPages(data.page + 1))}
        >
          {t(failed ? 'common.retry' : 'common.loadMore')}
        </Button>
      )}
    </div>
  )
}
