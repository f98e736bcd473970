import type { Category } from '#contract/categories.ts'
import { Await } from '#parts/await.tsx'
import { providers } from '#parts/games/lobby.ts'
import { ProviderLogo } from '#parts/games/provider-logo.tsx'
import { providersOf } from '#parts/games/providers.ts'
import { vendorSorting } from '#parts/games/vendor-sorting.ts'
import { useResource } from '#parts/use-resource.ts'
import { SkeletonRows } from '#ui/state.tsx'
import { gamesText } from './games-text.ts'
import * as styles from './provider-choice.module.css'

interface Props {
  category: Category | undefined
  value: string | undefined
  onChoose(code: string): void
}

export function ProviderChoice({ category, value, onChoose }: Props) {
  const offers = useResource(providers())
  const sorting = useResource(vendorSorting())
  return (
    <Await state={offers} skeleton={<SkeletonRows rows={3} height={60} />}>
      {(all) => (
        <div className={styles.choice}>
          {providersOf(category, all, sorting.data).map((provider) => (
            <button
              key={provider.code}
              type="button"
              aria-label={[provider.name, gamesText(provider.gameCount)].filter(Boolean).join(', ')}
              aria-pressed={provider.code === value}
              onClick={() => onChoose(provider.code)}
            >
              <ProviderLogo provider={provider} />
              <small>{gamesText(provider.gameCount)}</small>
            </button>
          ))}
        </div>
      )}
    </Await>
  )
}
