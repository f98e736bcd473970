import { useEffect, useRef, useState } from 'react'
import type { Scheme, Theme } from '#contract/brand.ts'
import { type Language, locales } from '#contract/locales.ts'
import { routePath } from '#contract/routes.ts'
import type { FrameState, StudioBrand } from '#contract/studio.ts'
import { themeCss } from '#generator/theme/css.ts'

export const originOf = ({ port }: StudioBrand) => `http://${location.hostname}:${port}`

/** The brand's real site, live, with an unsaved theme laid over it if there is one. */
export function Phone({ brand, draft }: { brand: StudioBrand; draft?: Theme }) {
  const { name, theme, languages } = brand
  const [first = 'en'] = languages
  const [chosen, setLanguage] = useState<Language>(first)
  const [scheme, setScheme] = useState<Scheme>(theme.mode === 'light' ? 'light' : 'dark')
  const frame = useRef<HTMLIFrameElement>(null)
  const language = languages.includes(chosen) ? chosen : first
  const state: FrameState = {
    path: routePath('home', language, first),
    scheme,
    draft: draft && { css: themeCss(draft), preset: draft.preset },
  }
  const tell = () => frame.current?.contentWindow?.postMessage(state, '*')
  useEffect(tell)
  return (
    <div className="phone">
      <div className="glass">
        {/* Keyed by its settings, so that a save shows the rebuilt site. */}
        <iframe
          key={JSON.stringify(brand)}
          ref={frame}
          title={name}
          loading="lazy"
          src={`${originOf(brand)}/_studio`}
          onLoad={tell}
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
  )
}
