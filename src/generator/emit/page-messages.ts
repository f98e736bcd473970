import type { Messages } from '#contract/messages.ts'
import { remembered } from './remembered.ts'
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

/** Gives the messages that some key starts call for, as JSON. Pages and brands ask much the same. */
function selector(all: Messages) {
  const entries = Object.entries(all).filter(([key]) => !isError(key))
  // A script that raises an error code itself needs its words too.
  const codes = entries.map(([key]) => key.split('.error.')[1])
  const places = new Map<string, number[]>()
  const selections = new WeakMap<string[], string>()

  const search = (start: string) =>
    [...entries.keys()].filter(
      (place) => entries[place]?.[0].startsWith(start) || codes[place]?.startsWith(start),
    )

  function select(starts: string[]): string {
    const wanted = new Set(starts.flatMap((start) => remembered(places, start, search)))
    const own = entries.filter((_, place) => wanted.has(place))
    return JSON.stringify(Object.fromEntries(own)).replaceAll('<', '\\u003c')
  }

  return (starts: string[]) => remembered(selections, starts, select)
}

const selectors = new WeakMap<Messages, ReturnType<typeof selector>>()
const startLists = new WeakMap<Shared, Map<string, string[]>>()

/** Gives a page the messages that its own scripts name: the whole catalogue would be most of its budget. */
export function withMessages(html: string, shared: Shared, names: string[], all: Messages): string {
  const lists = remembered(startLists, shared, () => new Map())
  const starts = remembered(lists, names.join(), () => startsReached(shared, names))
  const json = remembered(selectors, all, selector)(starts)
  return html.replace(dataTag, () => `${dataTag}"messages":${json},`)
}
