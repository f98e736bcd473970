import ExternalLink from 'virtual:icon/external-link'
import Monitor from 'virtual:icon/monitor'
import Moon from 'virtual:icon/moon'
import Smartphone from 'virtual:icon/smartphone'
import Sun from 'virtual:icon/sun'
import { useStore } from '@nanostores/react'
import { type ComponentType, useState } from 'react'
import { type Language, locales } from '#contract/locales.ts'
import type { PreviewPage } from '#contract/studio.ts'
import { $language, $languages, chooseLanguage } from '#studio/draft.ts'
import {
  $choices,
  $device,
  $frameState,
  $page,
  $scheme,
  $version,
  choosePage,
  chooseScheme,
  HOME,
  originOf,
  pathOf,
} from './store.ts'

interface SwitchProps<Value> {
  label: string
  value: Value
  options: [value: Value, label: string, icon?: ComponentType<{ size: number }>][]
  onChange(value: Value): void
}

function Switch<Value extends string>({ label, value, options, onChange }: SwitchProps<Value>) {
  return (
    <fieldset className="segmented" aria-label={label}>
      {options.map(([option, name, Icon]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          aria-label={Icon && name}
          title={Icon && name}
          onClick={() => onChange(option)}
        >
          {Icon ? <Icon size={16} /> : name}
        </button>
      ))}
    </fieldset>
  )
}

function PageChoice() {
  const pages = useStore($version)?.site.pages ?? []
  const shown = pathOf(useStore($page))
  const [home, ...screens] = pages
    .filter(({ kind, path }) => kind === 'main' || (kind === 'other' && path === shown))
    .toSorted((one, other) => Number(other.path === HOME) - Number(one.path === HOME))
  const option = ({ path, title }: PreviewPage) => (
    <option key={path} value={path}>
      {title}
    </option>
  )
  const group = (label: string, listed: PreviewPage[]) =>
    listed.length > 0 && <optgroup label={label}>{listed.map(option)}</optgroup>
  return (
    <select aria-label="Page" value={shown} onChange={({ target }) => choosePage(target.value)}>
      {!pages.some(({ path }) => path === shown) && (
        <option value={shown}>{shown === HOME ? 'Home' : `/${shown}`}</option>
      )}
      {home && option(home)}
      {group(
        'Your pages',
        pages.filter(({ kind }) => kind === 'own'),
      )}
      {group('Screens', screens)}
    </select>
  )
}

function DateChoice() {
  const timeZone = useStore($version)?.site.timeZone
  // The field keeps a date that is half typed, and the preview keeps the last whole one.
  const [typed, setTyped] = useState($choices.get().at)
  const isNow = typed === undefined
  function choose(value?: string): void {
    setTyped(value)
    $choices.setKey('at', value)
  }
  // Swedish writes a time as the field takes it, but for the T.
  const now = () => new Date().toLocaleString('sv', { timeZone }).slice(0, 16).replace(' ', 'T')
  return (
    <>
      <button
        type="button"
        aria-pressed={!isNow}
        title={isNow ? 'Show the site at another date' : 'Go back to now'}
        onClick={() => choose(isNow ? now() : undefined)}
      >
        Date
      </button>
      {!isNow && (
        <label className="preview-date">
          <input
            type="datetime-local"
            aria-label="Date and time"
            required
            min="2002-01-01T00:00"
            max="2199-12-31T23:59"
            value={typed}
            onChange={({ target }) => (target.validity.valid ? choose : setTyped)(target.value)}
          />
          <small>{timeZone?.split('/').at(-1)?.replaceAll('_', ' ')} time</small>
        </label>
      )}
    </>
  )
}

export function Toolbar() {
  const [languages, language] = [useStore($languages), useStore($language)]
  const { viewer, isFirstVisit } = useStore($choices)
  const [version, state] = [useStore($version), useStore($frameState)]
  return (
    <div className="preview-toolbar">
      <PageChoice />
      {languages.length > 1 && (
        <select
          aria-label="Language of the preview"
          value={language}
          onChange={({ target }) => chooseLanguage(target.value as Language)}
        >
          {languages.map((tag) => (
            <option key={tag} value={tag}>
              {locales[tag].name}
            </option>
          ))}
        </select>
      )}
      <Switch
        label="Device"
        value={useStore($device)}
        options={[
          ['phone', 'Phone', Smartphone],
          ['desktop', 'Desktop', Monitor],
        ]}
        onChange={$device.set}
      />
      <Switch
        label="Light or dark"
        value={useStore($scheme)}
        options={[
          ['light', 'Light', Sun],
          ['dark', 'Dark', Moon],
        ]}
        onChange={chooseScheme}
      />
      <Switch
        label="Viewer"
        value={viewer}
        options={[
          ['guest', 'Guest'],
          ['member', 'Member'],
        ]}
        onChange={(value) => $choices.setKey('viewer', value)}
      />
      <button
        type="button"
        aria-pressed={isFirstVisit}
        title="Show the age check, popups and consent prompt"
        onClick={() => $choices.setKey('isFirstVisit', !isFirstVisit)}
      >
        First visit
      </button>
      <DateChoice />
      {version && state && (
        <a
          href={originOf(version.site) + state.path}
          className="button icon"
          target="_blank"
          rel="noopener"
          aria-label="Open the preview in a tab"
          title="Open in a tab"
        >
          <ExternalLink size={16} />
        </a>
      )}
    </div>
  )
}
