// What the preview is asked to show, and what it shows. One version is on its way at a time, and
// whatever has changed meanwhile goes into the next.
import { atom, computed, map } from 'nanostores'
import type { Scheme } from '#contract/brand.ts'
import { languageRoot } from '#contract/routes.ts'
import type {
  Draft,
  FrameReport,
  FrameState,
  Previewed,
  PreviewRequest,
  PreviewSite,
} from '#contract/studio.ts'
import { call } from '#studio/api.ts'
import {
  $draft,
  $language,
  $languages,
  $opened,
  $shownPage,
  chooseLanguage,
} from '#studio/draft.ts'

/** Milliseconds for which a key that follows may join an edit. */
const GATHER = 60
/** A frame that has not answered by then must not hold up later edits. */
const FRAME_PATIENCE = 10_000
export const HOME = 'home/'

export const tab = Math.random().toString(36).slice(2)

export const $choices = map<Pick<PreviewRequest, 'viewer' | 'at'> & { isFirstVisit: boolean }>({
  viewer: 'guest',
  isFirstVisit: false,
})
export const $device = atom<'phone' | 'desktop'>('phone')
/** Under the language's root, with any query. */
export const $page = atom(HOME)
const $chosenScheme = atom<Scheme | undefined>(undefined)

interface Version extends Pick<FrameState, 'version' | 'isFirstVisit'> {
  id: string
  site: PreviewSite
  root: string
}

export const $version = atom<Version | undefined>(undefined)
/** The text of the page on screen, with a line for each label or paragraph. */
export const $words = atom('')
export const $isUpdating = atom(false)
/** Why the last edit is not shown. */
export const $obstacle = atom<string | undefined>(undefined)

export const $scheme = computed(
  [$chosenScheme, $version],
  (chosen, version): Scheme => chosen ?? (version?.site.mode === 'light' ? 'light' : 'dark'),
)
export const chooseScheme = (scheme: Scheme) => $chosenScheme.set(scheme)

export const pathOf = (page: string) => page.split('?')[0] || HOME

/** Pages for games are not listed, and the site has its own way with one that it lacks. */
const isMissing = ({ pages }: PreviewSite, page: string) =>
  !/^(games|providers)\//.test(page) && !pages.some(({ path }) => path === pathOf(page))

export const $frameState = computed(
  [$version, $page, $scheme],
  (shown, page, scheme): FrameState | undefined => {
    if (!shown) return undefined
    const { site, root, version, isFirstVisit } = shown
    const path = root + (isMissing(site, page) ? HOME : page)
    return { path, scheme, version, isFirstVisit, visitor: site.visitor }
  },
)

/** The preview listens only on the loopback address. */
export const originOf = ({ port }: PreviewSite) =>
  `http://${location.hostname === 'localhost' ? 'localhost' : '127.0.0.1'}:${port}`

/** Why the page on screen is not the one that was asked for. */
export const $pageNote = computed([$version, $page, $choices], (version, page, { viewer, at }) => {
  if (!version) return undefined
  if (isMissing(version.site, page)) {
    return `The site does not have this page ${at ? 'at this date' : 'at present'}, so home is shown.`
  }
  const { only = viewer } = version.site.pages.find(({ path }) => path === pathOf(page)) ?? {}
  return only === viewer ? undefined : `Only ${only}s see this page.`
})

let isWatched = false
let isStale = false
let isFollowingFrame = false
let versions = 0
let onShown: (() => void) | undefined

/** The draft on screen, and how it was asked for. */
let good: { draft: Draft; asked: string } | undefined

async function fetchVersion(): Promise<void> {
  const [draft, id, language] = [$draft.get(), $opened.get()?.id, $language.get()]
  if (!draft || !id) return
  const { isFirstVisit, ...choices } = $choices.get()
  const how = { ...choices, tab, language, page: pathOf($page.get()) }
  const asked = JSON.stringify([how, isFirstVisit])
  const siteOf = async (it: Draft) =>
    (await call<Previewed>(`brands/${id}/preview`, { ...it, ...how } satisfies PreviewRequest)).site
  const newest = await siteOf(draft)
  // While there are errors, the toolbar works on the last good draft.
  const site = newest ?? (good && good.asked !== asked ? await siteOf(good.draft) : undefined)
  if (id !== $opened.get()?.id || !isWatched) return
  $obstacle.set(
    newest ? undefined : `Not ${good ? 'updated' : 'shown'} until the errors are mended.`,
  )
  if (!site) return
  good = { draft: (!newest && good?.draft) || draft, asked }
  if (site.mode !== $version.get()?.site.mode) $chosenScheme.set(undefined)
  const root = languageRoot(language, site.defaultLanguage)
  await new Promise<void>((resolve) => {
    onShown = resolve
    setTimeout(resolve, FRAME_PATIENCE)
    $version.set({ id, site, root, isFirstVisit, version: ++versions })
  })
}

async function update(): Promise<void> {
  if (isFollowingFrame) return
  isStale = true
  if ($isUpdating.get()) return
  $isUpdating.set(true)
  await new Promise((resolve) => setTimeout(resolve, GATHER))
  while (isStale && isWatched) {
    isStale = false
    await fetchVersion().catch(({ message }: Error) => $obstacle.set(message))
  }
  $isUpdating.set(false)
}

export function choosePage(page: string): void {
  if (page === $page.get()) return
  $page.set(page)
  update()
}

export function hearFrame(report: FrameReport): void {
  const version = $version.get()
  if (!version) return
  if ('words' in report) return void $words.set(report.words)
  if ('shown' in report) return void (report.shown === version.version && onShown?.())
  const { defaultLanguage } = version.site
  const rootOf = (language = defaultLanguage) => languageRoot(language, defaultLanguage)
  const language =
    $languages.get().find((it) => it !== defaultLanguage && report.moved.startsWith(rootOf(it))) ??
    defaultLanguage
  const root = rootOf(language)
  $page.set(report.moved.slice(root.length))
  if (root === version.root) return
  $version.set({ ...version, root })
  isFollowingFrame = true
  chooseLanguage(language)
  isFollowingFrame = false
}

function followBrand(): void {
  if ($opened.get()?.id === $version.get()?.id) return
  onShown?.()
  good = undefined
  $version.set(undefined)
  $words.set('')
  $obstacle.set(undefined)
  $page.set($shownPage.get() ?? HOME)
}

/** The preview leaves a page along with its form, unless its user has gone elsewhere already. */
function followForm(page?: string, last?: string): void {
  if (page || last === $page.get()) choosePage(page ?? HOME)
}

const $signUpEdits = computed($draft, (draft) =>
  JSON.stringify(draft?.edits.filter(({ path }) => path.includes('signUp')) ?? []),
)

/** The registration form shares a task with other settings, so it shows once it is edited. */
function followSignUp(edits: string): void {
  const isGuestAtHome = $page.get() === HOME && $choices.get().viewer === 'guest'
  if (edits !== '[]' && isGuestAtHome) choosePage('register/')
}

/** Keeps the preview up to date, until the result is called. */
export function watch(): () => void {
  isWatched = true
  // Meanwhile a file may have changed, or other tabs may have taken every port.
  const onReturn = () => document.hidden || update()
  document.addEventListener('visibilitychange', onReturn)
  const stops = [
    $opened.subscribe(followBrand),
    $shownPage.subscribe(followForm),
    $signUpEdits.listen(followSignUp),
    ...[$draft, $language, $choices].map((store) => store.listen(() => update())),
  ]
  update()
  return () => {
    isWatched = false
    onShown?.()
    document.removeEventListener('visibilitychange', onReturn)
    for (const stop of stops) stop()
  }
}
