import { Shapes } from 'lucide-react'
import { categoryNames } from '#contract/categories.ts'
import type { Provider } from '#contract/lobby.ts'
import { t } from '#core/i18n.ts'
import { categoryHref, queryString } from '#core/links.ts'
import { providers } from '#core/lobby.ts'
import { brand } from '#core/page.ts'
import { Await } from '#parts/await.tsx'
import { Picture } from '#parts/picture.tsx'
import { snapshot, useResource } from '#parts/use-resource.ts'
import { Scroller } from '#ui/scroller.tsx'
import { Section } from '#ui/section.tsx'
import { SkeletonRows } from '#ui/state.tsx'
import styles from './providers.module.css'

/** Each provider once, with the first category of the brand's that lists its games. */
function shownProviders(all: Provider[]) {
  const { categories, vendors } = brand()
  const shown = new Map<string, { provider: Provider; link: string }>()
  for (const provider of all) {
    const { code, type } = provider
    const isIn = (list: string[]) => type === 'SPORTS' && list.includes(code)
    const own = isIn(vendors.esports) ? 'ESPORTS' : isIn(vendors.cockfight) ? 'COCKFIGHT' : type
    const category = categoryNames.find((name) => name === own)
    if (!category || !categories.includes(category) || shown.has(code)) continue
    shown.set(code, { provider, link: categoryHref(category) + queryString({ vassalage: code }) })
  }
  return [...shown.values()]
}

export function Providers() {
  const state = useResource(providers(), { built: snapshot('providers') })
  if (state.data?.length === 0) return null
  return (
    <Section title={t('lobby.providers')} icon={Shapes}>
      <Await state={state} skeleton={<SkeletonRows rows={2} height={52} />}>
        {(all) => (
          <Scroller className={styles.providers}>
            {shownProviders(all).map(({ provider, link }) => (
              <li key={provider.code}>
                <a href={link} aria-label={provider.name} className={styles.provider}>
                  {(['whiteIcon', 'blackIcon'] as const).map((icon) => (
                    <span key={icon} className={styles[icon]}>
                      <Picture
                        src={provider[icon]}
                        width={96}
                        height={32}
                        fallback={provider.name}
                      />
                    </span>
                  ))}
                </a>
              </li>
            ))}
          </Scroller>
        )}
      </Await>
    </Section>
  )
}
