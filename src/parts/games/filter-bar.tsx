import ChevronDown from 'virtual:icon/chevron-down'
import type { ReactNode } from 'react'
import { t } from '#core/i18n.ts'
import { openSheet } from '#core/overlays.ts'
import { readableName } from '#gateway/game.ts'
import { useSupports } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { BAR, type Filter } from './filter.ts'
import * as styles from './filter-bar.module.css'
import { providers } from './lobby.ts'

const providerSheet = async () => (await import('./provider-sheet.tsx')).ProviderSheet

/**
 * A list's one row of filters, which stays under the header: chips that scroll sideways, and tools
 * that do not. Its parent must be a flex column that holds the list too.
 */
export function FilterBar({ tools, children }: { tools?: ReactNode; children: ReactNode }) {
  return (
    <div id={BAR} className={styles.bar}>
      <fieldset className={styles.strip}>{children}</fieldset>
      {tools}
    </div>
  )
}

/** Names the chosen provider, and opens the choice of them. */
export function ProviderChip({ filter, isNamed = true }: { filter: Filter; isNamed?: boolean }) {
  const { data } = useResource(providers())
  const code = (isNamed && filter.provider) || undefined
  if (!useSupports('vendorGameTypes') || data?.length === 0) return null
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      data-part="chip"
      data-chosen={code && ''}
      className={styles.chip}
      onClick={() => openSheet('providers', providerSheet, { filter })}
    >
      <span>
        {code
          ? (data?.find((it) => it.code === code)?.name ?? readableName(code))
          : t('lobby.providers')}
      </span>
      <ChevronDown size={16} />
    </button>
  )
}
