import Shapes from 'virtual:icon/shapes'
import { t } from '#core/i18n.ts'
import { href } from '#core/links.ts'
import { Await } from '#parts/await.tsx'
import { providers } from '#parts/games/lobby.ts'
import { ProviderLogo } from '#parts/games/provider-logo.tsx'
import { useSupports } from '#parts/use-flag.ts'
import { useResource } from '#parts/use-resource.ts'
import { Scroller } from '#ui/scroller.tsx'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import { providerLinks } from './provider-links.ts'
import * as styles from './providers.module.css'

export function Providers({ built }: { built?: ReturnType<typeof providerLinks> }) {
  const live = useResource(providers())
  const state = { ...live, data: live.data ? providerLinks(live.data) : built }
  if (!useSupports('vendorGameTypes') || state.data?.length === 0) return null
  return (
    <Section
      title={t('lobby.providers')}
      icon={Shapes}
      more={{ href: href('providers'), label: t('common.viewAll') }}
    >
      <Await state={state} skeleton={<SkeletonRows rows={2} height={52} />}>
        {(shown) => (
          <Scroller ahead={10} className={styles.providers}>
            {shown.map((provider) => (
              <li key={provider.code}>
                <a href={provider.link} aria-label={provider.name} className={styles.provider}>
                  <ProviderLogo provider={provider} />
                </a>
              </li>
            ))}
          </Scroller>
        )}
      </Await>
    </Section>
  )
}
