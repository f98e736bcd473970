import type { Category } from '#contract/categories.ts'
import { $query } from '#core/address.ts'
import { changeFilter, noNarrowing } from '#parts/games/filter.ts'
import { GameResults } from '#parts/games/game-results.tsx'
import { pagesIn } from '#parts/load-more.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot } from '#parts/use-resource.ts'

/** The games of the vendor in the address, or of all the category's vendors. */
export function VendorGames({ category }: { category: Category }) {
  const query = useAtom($query)
  const provider = query.vassalage
  return (
    <GameResults
      filter={{ category, provider }}
      pages={pagesIn(query)}
      built={provider ? undefined : snapshot(`list:${category}`)}
      onReset={() => changeFilter(noNarrowing)}
    />
  )
}
