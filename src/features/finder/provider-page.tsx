import Flame from 'virtual:icon/flame'
import Shapes from 'virtual:icon/shapes'
import type { Category } from '#contract/categories.ts'
import type { Provider } from '#contract/lobby.ts'
import { $query } from '#core/address.ts'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import { categoryNamed } from '#parts/games/filter.ts'
import { providers } from '#parts/games/lobby.ts'
import { providersOf, typeCategories } from '#parts/games/providers.ts'
import { vendorSorting } from '#parts/games/vendor-sorting.ts'
import { Picture } from '#parts/picture.tsx'
import { useAtom } from '#parts/use-atom.ts'
import { snapshot, useResource } from '#parts/use-resource.ts'
import { ButtonLink } from '#ui/button.tsx'
import { SkeletonRows, State } from '#ui/state.tsx'
import { Built } from './built.tsx'
import * as layout from './finder.module.css'
import { gamesText } from './games-text.ts'
import * as styles from './provider-page.module.css'
import { TypeStrip } from './type-strip.tsx'

function ProviderCard({ provider, category }: { provider: Provider; category?: Category }) {
  const { code, name, image, gameCount, hot } = provider
  return (
    <li>
      <a href={href('centre', { gameType: category, vassalage: code })} className={styles.card}>
        <span className={styles.cover} data-cover={provider.type}>
          <Picture src={image} width={400} height={200} />
        </span>
        <span className={styles.text}>
          <bdi>{name}</bdi>
          {hot && <Flame size={16} role="img" aria-label={t('categories.HOT')} />}
          <small>{gamesText(gameCount)}</small>
        </span>
      </a>
    </li>
  )
}

export function ProviderPage() {
  const category = categoryNamed(useAtom($query).gameType)
  const offers = useResource(providers(), { built: snapshot('providers') })
  const sorting = useResource(vendorSorting())
  const shown = providersOf(category, offers.data ?? [], sorting.data)
  return (
    <div className={layout.stack}>
      <TypeStrip categories={typeCategories()} value={category} />
      <Built>
        <Await state={offers} skeleton={<SkeletonRows height={140} />}>
          {() =>
            shown.length ? (
              <ul className={styles.cards}>
                {shown.map((provider) => (
                  <ProviderCard key={provider.code} provider={provider} category={category} />
                ))}
              </ul>
            ) : (
              <State icon={Shapes} title={t('lobby.noGames')}>
                <ButtonLink variant="secondary" href={href('hall')}>
                  {t('lobby.allGames')}
                </ButtonLink>
              </State>
            )
          }
        </Await>
      </Built>
    </div>
  )
}
