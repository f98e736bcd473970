import { useState } from 'react'
import type { Scheme } from '#contract/brand.ts'
import { type Language, locales } from '#contract/locales.ts'
import { routePath } from '#contract/routes.ts'
import type { BrandCard } from '#contract/studio.ts'
import { SiteFrame } from './preview/site-frame.tsx'
import { originOf } from './toolbar.tsx'

/** A brand's built site, live. */
export function Phone({ site, name }: { site: NonNullable<BrandCard['site']>; name: string }) {
  const { theme, languages } = site
  const [first = 'en'] = languages
  const [chosen, setLanguage] = useState<Language>(first)
  const [scheme, setScheme] = useState<Scheme>(theme.mode === 'light' ? 'light' : 'dark')
  const language = languages.includes(chosen) ? chosen : first
  return (
    <div className="phone">
      <div className="glass">
        <SiteFrame
          origin={originOf(site.port)}
          title={name}
          loading="lazy"
          state={{ path: routePath('home', language, first), scheme }}
        />
      </div>
      <div className="line">
        <select
          aria-label={`Language of ${name}`}
          value={language}
          onChange={({ target }) => setLanguage(target.value as Language)}
        >
          {languages.map((tag) => (
            <option key={tag} value={tag}>
              {locales[tag].name}
            </option>
          ))}
        </select>
        <div className="segmented">
          {' '}
          {(['light', 'dark'] as const).map((each) => (
            <button
              key={each}
              type="button"
              aria-pressed={each === scheme}
              onClick={() => setScheme(each)}
            >
              {each === 'light' ? 'Light' : 'Dark'}
            </button>
          ))}
        </div>
      </div>
    </div>
  )
}
