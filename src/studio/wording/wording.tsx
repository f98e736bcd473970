import { useStore } from '@nanostores/react'
import { useEffect, useState } from 'react'
import { isObject } from '#contract/json-edit.ts'
import { findLanguage, locales } from '#contract/locales.ts'
import { $config, $language, $languages, $view, chooseLanguage, resetValue } from '#studio/draft.ts'
import { useAttempt } from '#studio/form/upload-button.tsx'
import { layerOf } from '#studio/layers.ts'
import { $problems, errorsIn, problemsUnder } from '#studio/problems.ts'
import { Exchange } from './exchange.tsx'
import {
  $filter,
  $found,
  $inPreview,
  $rowSource,
  $texts,
  loadRows,
  narrow,
  showAll,
} from './store.ts'
import { ContentRow, MessageRow } from './text-row.tsx'

/** Each row has a text box, and hundreds of them would slow every keystroke. */
const ROWS_AT_ONCE = 40

const inEnglish = new Intl.DisplayNames('en', { type: 'language' })

function LanguagePicker() {
  const languages = useStore($languages)
  const language = useStore($language)
  const errors = errorsIn(useStore($problems))
  if (languages.length < 2) return null
  return (
    <label className="line">
      <b>Language</b>
      <select
        value={language}
        onChange={({ target }) => chooseLanguage(languages[target.selectedIndex] ?? language)}
      >
        {languages.map((tag) => (
          <option key={tag} value={tag}>
            {locales[tag].name}
            {problemsUnder(errors, ['messages', tag]).length > 0 && ' (has errors)'}
          </option>
        ))}
      </select>
    </label>
  )
}

/** Wording that is left from a language that the brand has dropped. English stands in for any. */
function Leftovers() {
  const { messages } = useStore($config)
  const view = useStore($view)
  const languages = useStore($languages)
  return Object.keys(isObject(messages) ? messages : {})
    .filter((tag) => tag !== 'en' && !languages.some((it) => it === tag))
    .filter((tag) => layerOf(view, ['messages', tag]) === view.layers.at(-1))
    .map((tag) => (
      <p key={tag} className="problem warning">
        There is wording in {inEnglish.of(findLanguage(tag) ?? 'und')}, which the brand does not
        offer.{' '}
        <button type="button" className="link" onClick={() => resetValue(['messages', tag])}>
          Remove it
        </button>
      </p>
    ))
}

function Filters() {
  const { words, screen, only } = useStore($filter)
  const language = useStore($language)
  const texts = useStore($texts) ?? []
  const faults = problemsUnder(useStore($problems), ['messages', language])
  const screens = [...new Set(texts.flatMap(({ row }) => row.screens))].sort()
  const choices = [
    ['all', 'All'],
    ['changed', `Changed (${texts.filter(({ isOwn }) => isOwn).length})`],
    ...(faults.length > 0 || only === 'faulty'
      ? ([['faulty', `Errors (${faults.length})`]] as const)
      : []),
  ] as const
  return (
    <search className="stack filters">
      <input
        type="search"
        dir="auto"
        aria-label="Search the wording"
        placeholder="Search for any words that you see on the site"
        value={words}
        onChange={({ target }) => narrow({ words: target.value })}
      />
      <div className="line">
        <select
          aria-label="Screen"
          value={screen}
          onChange={({ target }) => narrow({ screen: target.value })}
        >
          <option value="">All screens</option>
          {screens.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
        <div className="segmented">
          {choices.map(([name, label]) => (
            <button
              key={name}
              type="button"
              aria-pressed={only === name}
              onClick={() => narrow({ only: name })}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
    </search>
  )
}

function List() {
  const found = useStore($found)
  const language = useStore($language)
  const { wanted } = useStore($filter)
  const isLed = useStore($inPreview).has(found[0]?.row.key ?? '') && found.length > 1
  const [count, setCount] = useState(ROWS_AT_ONCE)
  return (
    <>
      <p className="help" role="status">
        {found.length === 1 ? '1 text' : `${found.length} texts`}
        {isLed && ', starting with those in the preview'}
      </p>
      {found.length === 0 && (
        <div className="empty">
          No text matches. The names of games, and promotions and notices, come from your platform.
          <button type="button" onClick={showAll}>
            Show all texts
          </button>
        </div>
      )}
      <ul aria-label="Texts">
        {found.slice(0, count).map((item) => {
          const [props, { key, path }] = [{ item, language }, item.row]
          if (path) return <ContentRow key={key} {...props} />
          return <MessageRow key={key} {...props} isWanted={key === wanted} />
        })}
      </ul>
      {found.length > count && (
        <button type="button" onClick={() => setCount(count + ROWS_AT_ONCE)}>
          Show more
        </button>
      )}
    </>
  )
}

export function Wording() {
  const source = useStore($rowSource)
  const texts = useStore($texts)
  const { words, screen, only } = useStore($filter)
  const { attempt, failure } = useAttempt()
  // biome-ignore lint/correctness/useExhaustiveDependencies: the rows follow from `source`
  useEffect(() => void attempt(loadRows), [source])
  return (
    <div className="wording stack">
      <LanguagePicker />
      <Leftovers />
      <Exchange />
      <Filters />
      {failure}
      {texts ? (
        <List key={[words, screen, only].join()} />
      ) : (
        !failure && <p className="help">Loading…</p>
      )}
    </div>
  )
}
