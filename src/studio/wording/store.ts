// The texts of the language in view, as the draft has them, and those that its user is looking for.
import { atom, computed, onMount } from 'nanostores'
import { fold } from '#contract/fold.ts'
import { isObject, type Path, valueAt } from '#contract/json-edit.ts'
import { findLanguage, type Language } from '#contract/locales.ts'
import type { WordingCall, WordingRow } from '#contract/wording.ts'
import { call } from '#studio/api.ts'
import {
  $draft,
  $language,
  $opened,
  $view,
  chooseLanguage,
  resetValue,
  setValue,
} from '#studio/draft.ts'
import type { View } from '#studio/layers.ts'
import { $words } from '#studio/preview/store.ts'
import { $problems } from '#studio/problems.ts'
import { $wantedField } from '#studio/route.ts'

export interface Text {
  row: WordingRow
  path: Path
  text: string
  /** What it is without a change here. Absent for the brand's own content and for a stray key. */
  usual?: string
  isOwn: boolean
  /** Where it comes from, if that is neither lobbykit nor what is being edited. */
  source?: string
}

export const wordingUrl = (action: string) => `brands/${$opened.get()?.id}/wording/${action}`

export function wordingCall(): WordingCall {
  const draft = $draft.get()
  if (!draft) throw new Error('No brand is open.')
  return { draft, language: $language.get() }
}

const $loaded = atom<{ id?: string; language: Language; rows: WordingRow[] } | undefined>(undefined)

/** All that the rows follow from. The messages being typed are no part of it. */
export const $rowSource = computed([$view, $draft, $language], ({ config }, draft, language) => {
  const english = language !== 'en' && valueAt(config, ['messages', 'en'])
  return JSON.stringify([language, draft?.env, { ...config, messages: english }, draft?.files])
})

export async function loadRows(): Promise<void> {
  const [source, id, sent] = [$rowSource.get(), $opened.get()?.id, wordingCall()]
  const rows = await call<WordingRow[]>(wordingUrl('rows'), sent)
  if (source === $rowSource.get()) $loaded.set({ id, language: sent.language, rows })
}

function textOf({ layers }: View, language: Language, row: WordingRow): Text {
  if (row.path) return { row, path: row.path, text: row.text, isOwn: false }
  const path = ['messages', language, row.key]
  const own = valueAt(layers.at(-1)?.values, path)
  const under = layers.slice(0, -1).findLast(({ values }) => valueAt(values, path) !== undefined)
  const usual = under ? String(valueAt(under.values, path)) : row.stock
  const source = under && (under.base ? `From ${under.base}` : 'As in every environment')
  const isOwn = own !== undefined
  return { row, path, text: isOwn ? String(own) : (usual ?? ''), usual, isOwn, source }
}

/** Nothing until the rows of this brand and language have come. */
export const $texts = computed(
  [$loaded, $view, $language, $opened],
  (loaded, view, language, opened) => {
    if (loaded?.language !== language || loaded.id !== opened?.id) return undefined
    const written = valueAt(view.config, ['messages', language])
    const known = new Set(loaded.rows.map(({ key }) => key))
    const strays = Object.keys(isObject(written) ? written : {})
      .filter((key) => !known.has(key))
      .map((key) => ({
        key,
        english: 'A text that this site does not show',
        text: '',
        screens: [],
        note: '',
      }))
    return [...loaded.rows, ...strays].map((row) => textOf(view, language, row))
  },
)

interface Filter {
  words: string
  screen: string
  only: 'all' | 'changed' | 'faulty'
  /** The keys that stay in the list whatever is typed into them. */
  kept: string[]
  /** The key that an error has led to. */
  wanted?: string
}

const everything: Filter = { words: '', screen: '', only: 'all', kept: [] }
export const $filter = atom(everything)

export const narrow = (more: Partial<Filter>) =>
  $filter.set({ ...$filter.get(), kept: [], wanted: undefined, ...more })

export const showAll = () => $filter.set(everything)

computed($opened, (opened) => opened?.id).listen(showAll)

$wantedField.listen((path) => {
  const [top, tag, key] = path ?? []
  if (top !== 'messages' || key === undefined) return
  chooseLanguage(findLanguage(String(tag)) ?? $language.get())
  $filter.set({ ...everything, only: 'faulty', wanted: String(key) })
})

const folded = new Map<string, string>()

function foldOnce(text: string): string {
  if (!folded.has(text)) folded.set(text, fold(text))
  return folded.get(text) ?? ''
}

/** On the site, a name or a number stands in place of each placeholder. */
function isFilledIn(seen: string, text: string): boolean {
  if (!text.includes('{{')) return false
  const pieces = text.split(/\{\{.*?\}\}/).map((piece) => piece.replace(/^\P{L}+|\P{L}+$/gu, ''))
  return pieces.every((piece) => seen.includes(piece)) && pieces.join('').length > seen.length / 3
}

/** 3 for the very text, 2 for one with the whole words, 1 for a looser match, and otherwise 0. */
function likeness(query: string, text: string): number {
  const plain = foldOnce(text)
  if (plain === query) return 3
  const words = query.split(' ')
  if (words.every((word) => plain.includes(word))) {
    const whole = plain.split(/[^\p{L}\p{M}\p{N}]+/u)
    return words.every((word) => whole.includes(word)) ? 2 : 1
  }
  return Number(isFilledIn(query, plain))
}

/** For each key whose text is a line of the preview, that line's number. */
export const $inPreview = atom(new Map<string, number>())

function findInPreview(): void {
  // A text must stay under the cursor.
  if (document.activeElement?.matches('.text-row textarea')) return
  const lines = $words.get().split('\n').map(fold).filter(Boolean)
  const places = ($texts.get() ?? []).map(({ row, text }) => {
    const pieces = foldOnce(text).split(/\{\{.*?\}\}/)
    const [first = '', last = ''] = [pieces[0], pieces.at(-1)]
    const isLine = (line: string) =>
      pieces.length === 1
        ? line === first
        : line.startsWith(first) && line.endsWith(last) && isFilledIn(line, foldOnce(text))
    return [row.key, lines.findIndex(isLine)] as const
  })
  $inPreview.set(new Map(places.filter(([, line]) => line >= 0)))
}

onMount($inPreview, () => {
  const stops = [$words, $loaded].map((store) => store.subscribe(findInPreview))
  return () => {
    for (const stop of stops) stop()
  }
})

export const $found = computed(
  [$texts, $filter, $problems, $inPreview],
  (texts = [], filter, problems, inPreview) => {
    const { screen, only, kept, wanted } = filter
    const query = fold(filter.words)
    const faulty = new Set(problems.map(({ path }) => path?.join()))
    const ranked = texts.map((it) => {
      const { key, english, screens } = it.row
      const isLet = { all: true, changed: it.isOwn, faulty: faulty.has(it.path.join()) }[only]
      // The order goes by what typing does not change, so that a text stays under the cursor.
      const steady = [english, it.row.text, it.usual ?? '', query.includes('.') ? key : '']
      const rank = query ? Math.max(...steady.map((text) => likeness(query, text))) : 1
      const isFound = rank > 0 || likeness(query, it.text) > 0
      const isShown = isLet && isFound && (!screen || screens.includes(screen))
      return { it, rank: key === wanted ? 4 : rank || 1, isShown: isShown || kept.includes(key) }
    })
    // After the preview's texts come the other messages, since own content has its forms too.
    const placeOf = ({ row }: Text) => inPreview.get(row.key) ?? (row.path ? 2e9 : 1e9)
    return ranked
      .filter(({ isShown }) => isShown)
      .sort((a, b) => b.rank - a.rank || placeOf(a.it) - placeOf(b.it))
      .map(({ it }) => it)
  },
)

/** The usual text, or none, leaves no change behind. */
export function reword({ row: { key }, path, usual }: Text, text: string): void {
  const filter = $filter.get()
  if (!filter.kept.includes(key)) $filter.set({ ...filter, kept: [...filter.kept, key] })
  if (text && text !== usual) setValue(path, text)
  else resetValue(path)
}
