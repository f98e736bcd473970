import { t } from '#core/i18n.ts'

/** "12 games", or nothing where the gateway gave no count. */
export function gamesText(count: number | undefined): string {
  return count === undefined ? '' : t('finder.games', { count })
}
