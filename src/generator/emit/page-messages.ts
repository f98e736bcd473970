import type { Messages } from '#contract/page.ts'
import type { Shared } from './shared.ts'

const dataTag = '<script type="application/json" id="page-data">{'

/** Any call can fail in these ways. The words for a gateway's own codes are fetched when one comes. */
const isError = (key: string) => key.startsWith('errors.')

/** The messages that the site script carries for every page. */
export function errorMessages(messages: Messages): Messages {
  return Object.fromEntries(Object.entries(messages).filter(([key]) => isError(key)))
}

/** Strings in a script that may be a message key, or the fixed start of a computed one. */
export function keyStarts(script: string): string[] {
  return script.match(/(?<=["'`])[a-z]+\.[\w.-]*(?=["'`]|\$\{)/g) ?? []
}

/** The key starts in these scripts and all that they load, but for the named overlays. */
function startsReached({ assets }: Shared, names: string[]): string[] {
  const reached = new Set(names)
  for (const name of reached) {
    // What the shell loads later is a named overlay, which comes with the whole catalogue.
    const { needs = [], imports = [] } = assets.get(name) ?? {}
    for (const need of name.startsWith('shell.') ? imports : needs) reached.add(need)
  }
  return [...new Set([...reached].flatMap((name) => assets.get(name)?.keyStarts ?? []))]
}

const patterns = new WeakMap<Shared, Map<string, RegExp>>()

function patternFor(shared: Shared, names: string[]): RegExp {
  const known = patterns.get(shared) ?? new Map<string, RegExp>()
  patterns.set(shared, known)
  const id = names.join()
  const starts = () => startsReached(shared, names).map((start) => start.replaceAll('.', '\\.'))
  // A script that raises an error code itself needs its words too.
  const pattern =
    known.get(id) ?? new RegExp(`(?:^|\\.error\\.)(?:${[...starts(), '$'].join('|')})`)
  known.set(id, pattern)
  return pattern
}

/** Gives a page the messages that its own scripts name: the whole catalogue would be most of its budget. */
export function withMessages(html: string, shared: Shared, names: string[], all: Messages): string {
  const pattern = patternFor(shared, names)
  const own = Object.entries(all).filter(([key]) => pattern.test(key) && !isError(key))
  const json = JSON.stringify(Object.fromEntries(own)).replaceAll('<', '\\u003c')
  return html.replace(dataTag, () => `${dataTag}"messages":${json},`)
}
