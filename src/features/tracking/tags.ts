import { originsOf } from '#contract/tag-hosts.ts'
import type { ConsentClass, Tags, Tracking } from '#contract/tracking.ts'
import { $consent, allows } from '#core/consent.ts'
import { $reconnects } from '#core/wake.ts'
import { $breakStatus, saferStatus } from '#parts/player/safer-status.ts'
import { catchUpListeners } from './catch-up.ts'
import { awaitConsentTool } from './external.ts'
import { openContainer } from './tag-manager.ts'
import { clearTraces, unload } from './withdrawal.ts'

/** Milliseconds after which a picture or script that has still not come holds the tags no longer. */
const LONGEST_WAIT = 10_000

interface Loader {
  /** Consent to any one of these will do. */
  classes: ConsentClass[]
  origins: string[]
  load(): void
  /** Those of its classes that it has had consent to since it was loaded. */
  held: Set<ConsentClass>
}

function addScript(src: string, attributes: Record<string, string | undefined> = {}): void {
  const script = document.createElement('script')
  for (const [name, value = ''] of Object.entries(attributes)) script.setAttribute(name, value)
  script.setAttribute('fetchpriority', 'low')
  script.src = src
  // A script that did not arrive has not run, so it may be asked for again with the signal's return.
  script.onerror = () => {
    script.remove()
    const stop = $reconnects.listen(() => {
      stop()
      addScript(src, attributes)
    })
  }
  document.head.append(script)
}

function loadersOf({ scripts = [], gtm }: Tags): Loader[] {
  const loaders = scripts.map((tag): Loader => {
    const load = () => addScript(tag.src ?? tag.file ?? '', tag.attributes)
    return { classes: [tag.consent], origins: originsOf(tag), load, held: new Set() }
  })
  if (!gtm) return loaders
  const load = () => addScript(openContainer(gtm))
  const classes: ConsentClass[] = ['analytics', 'marketing']
  return [...loaders, { classes, origins: originsOf(gtm), load, held: new Set() }]
}

/** Nothing says what is in a container, so it counts as marketing. */
const isMarketing = ({ classes }: Loader) => classes.includes('marketing')

function mayLoad(loader: Loader): boolean {
  // What the tab remembers may be older than a break that was taken elsewhere.
  const isClear = $breakStatus.get() === 'open' && !saferStatus().$state.get().busy
  return loader.classes.some(allows) && (isClear || !isMarketing(loader))
}

function mustGo(loader: Loader): boolean {
  const isBarred = isMarketing(loader) && $breakStatus.get() === 'break'
  return [...loader.held].some((name) => isBarred || !allows(name))
}

/** Loads each tag once it is allowed, and gets rid of any that no longer is. */
function followConsent(tags: Tags): void {
  const loaders = loadersOf(tags)
  let isEnding = false
  function follow(): void {
    const [going, staying] = [loaders.filter(mustGo), loaders.filter((it) => !mustGo(it))]
    if (going[0]) {
      isEnding = true
      unload(going.flatMap(({ origins }) => origins))
      loaders.splice(0, loaders.length, ...staying)
    }
    for (const loader of isEnding ? [] : loaders) {
      if (!loader.held.size && !mayLoad(loader)) continue
      if (!loader.held.size) loader.load()
      for (const name of loader.classes.filter(allows)) loader.held.add(name)
    }
  }
  catchUpListeners()
  for (const store of [$consent, $breakStatus, saferStatus().$state]) store.listen(follow)
  follow()
}

/** Ends when the page has loaded and works, and the player is past the age gate. */
async function firstScreen(isHydrated: () => boolean): Promise<void> {
  const end = performance.now() + LONGEST_WAIT
  const isUsable = () => document.readyState === 'complete' && isHydrated()
  const isAdult = () => document.documentElement.hasAttribute('data-adult')
  do await new Promise((resume) => setTimeout(resume, 100))
  while (!isAdult() || !(isUsable() || performance.now() > end))
}

export async function startTags(
  { asks, consent }: Tracking,
  tags: Tags,
  isHydrated: () => boolean,
) {
  // At each start too, since a tag may write once more as the page that it was on ends.
  $consent.subscribe((choice) => {
    const refused = asks.filter((name) => !allows(name))
    if (choice) clearTraces(tags, refused)
  })
  if (consent === 'external') awaitConsentTool()
  await firstScreen(isHydrated)
  followConsent(tags)
}
