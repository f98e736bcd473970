import type { Preset } from '#contract/brand.ts'
import { flags } from '#contract/flags.ts'
import { type Language, languages, locales } from '#contract/locales.ts'
import type { StudioBrand } from '#contract/studio.ts'
import { palette } from '#generator/theme/palette.ts'
import { presets } from '#generator/theme/presets.ts'
import { Contrast } from './contrast.tsx'
import { flagNames } from './flag-table.tsx'
import { change } from './store.ts'

interface ChoiceProps<Value> {
  label: string
  value?: Value
  options: readonly Value[]
  name?(value: Value): string
  onChange(value: Value): void
}

function Choice<Value extends string>({
  label,
  value,
  options,
  name,
  onChange,
}: ChoiceProps<Value>) {
  return (
    <label>
      {label}
      <select value={value} onChange={({ target }) => onChange(target.value as Value)}>
        {options.map((option) => (
          <option key={option} value={option}>
            {name?.(option) ?? option}
          </option>
        ))}
      </select>
    </label>
  )
}

export function ThemeFields({ brand: { name, theme } }: { brand: StudioBrand }) {
  const colours = { primary: theme.primary, accent: theme.accent ?? palette(theme, 'dark').accent }
  return (
    <fieldset>
      <legend>Name and theme</legend>
      <div className="fields">
        <label>
          Name
          <input value={name} onChange={({ target }) => change({ name: target.value })} />
        </label>
        {(['primary', 'accent'] as const).map((key) => (
          <label key={key}>
            {key === 'primary' ? 'Primary colour' : 'Accent colour'}
            <input
              type="color"
              value={colours[key]}
              onChange={({ target }) => change({ theme: { [key]: target.value } })}
            />
          </label>
        ))}
        <Choice
          label="Preset"
          value={theme.preset}
          options={Object.keys(presets) as Preset[]}
          onChange={(preset) => change({ theme: { preset } })}
        />
        <Choice
          label="First shown"
          value={theme.mode}
          options={['dark', 'light', 'system'] as const}
          onChange={(mode) => change({ theme: { mode } })}
        />
      </div>
      <Contrast theme={theme} />
    </fieldset>
  )
}

export function LanguageFields({ brand }: { brand: StudioBrand }) {
  const without = (tag: Language) => brand.languages.filter((each) => each !== tag)
  return (
    <fieldset>
      <legend>Languages</legend>
      <div className="ticks">
        {languages.map((tag) => (
          <label key={tag}>
            <input
              type="checkbox"
              checked={brand.languages.includes(tag)}
              onChange={({ target }) =>
                change({ languages: target.checked ? [...brand.languages, tag] : without(tag) })
              }
            />
            {locales[tag].name}
          </label>
        ))}
      </div>
      <div className="fields">
        <Choice
          label="Default language"
          value={brand.languages[0]}
          options={brand.languages}
          name={(tag) => locales[tag].name}
          onChange={(tag) => change({ languages: [tag, ...without(tag)] })}
        />
      </div>
    </fieldset>
  )
}

export function FlagFields({ brand: { features } }: { brand: StudioBrand }) {
  return (
    <fieldset>
      <legend>Flags</legend>
      <div className="ticks">
        {flagNames.map((flag) => (
          <label key={flag} title={flags[flag].description}>
            <input
              type="checkbox"
              checked={features[flag]}
              onChange={({ target }) => change({ features: { [flag]: target.checked } })}
            />
            <code>{flag}</code>
          </label>
        ))}
      </div>
    </fieldset>
  )
}
