import type { Category } from '#contract/categories.ts'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { categoryIcons } from '#parts/games/category-look.ts'
import { GameResults } from '#parts/games/game-results.tsx'
import { providers } from '#parts/games/lobby.ts'
import { pagesIn } from '#parts/load-more.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot, useResource } from '#parts/use-resource.ts'
import { Section } from '#ui/section.tsx'

/** The games of the vendor in the address, or of all the category's vendors. */
export function VendorGames({ category }: { category: Category }) {
  const query = useAtom($query)
  const provider = query.vassalage
  const name = useResource(providers()).data?.find(({ code }) => code === provider)?.name
  return (
    <Section title={name ?? t('shell.games')} icon={categoryIcons[category]}>
      <GameResults
        filter={{ category, provider }}
        pages={pagesIn(query)}
        built={provider ? undefined : snapshot(`list:${category}`)}
      />
    </Section>
  )
}
