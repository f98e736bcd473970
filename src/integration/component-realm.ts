// Runs a brand's component in Node, and says where in its source an error came from.
import { SourceMap } from 'node:module'
import { compileFunction, createContext } from 'node:vm'
import type { Factory, ServerBundle } from '#contract/component.ts'

const filename = 'lobbykit-component'

/** What browsers have too, and that says nothing of this machine. */
const webGlobals = {
  ...{ AbortController, AbortSignal, CustomEvent, Event, EventTarget, TextDecoder, TextEncoder },
  ...{ URL, URLSearchParams, atob, btoa, crypto, performance, queueMicrotask, structuredClone },
}

/** A timer would outlive the page that set it, and keep the command from ending. */
const timers = ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval']

/**
 * The bundle with globals of its own, so that nothing that it keeps in a module, on `globalThis` or
 * on a prototype reaches another page. That guards against accidents, not against hostile code.
 */
export function inNewRealm({ code }: ServerBundle): Factory {
  const idle = Object.fromEntries(timers.map((name) => [name, () => 0]))
  const parsingContext = createContext({ ...webGlobals, ...idle })
  return compileFunction(code, ['require', 'exports'], { filename, parsingContext }) as Factory
}

export interface ComponentFault {
  file: string
  line?: number
  column?: number
  message: string
}

/** The innermost call in the operator's own files, or else in a package. */
function placeOf({ file, map }: ServerBundle, stack = ''): Omit<ComponentFault, 'message'> {
  const sources = new SourceMap(JSON.parse(map))
  const frames = [...stack.matchAll(new RegExp(`${filename}:(\\d+):(\\d+)`, 'g'))]
  const places = frames.flatMap(([, line, column]) => {
    const entry = sources.findEntry(Number(line) - 1, Number(column) - 1)
    if (!('originalSource' in entry) || entry.generatedLine !== Number(line) - 1) return []
    const { originalSource, originalLine, originalColumn } = entry
    return { file: originalSource, line: originalLine + 1, column: originalColumn + 1 }
  })
  return places.find((it) => !/[\\/]node_modules[\\/]/.test(it.file)) ?? places[0] ?? { file }
}

const browserOnly =
  /^(window|self|document|location|history|navigator|screen|inner(Width|Height)|fetch|matchMedia|(local|session)Storage|(add|remove)EventListener|dispatchEvent|requestAnimationFrame|customElements|Image|HTML\w*Element|\w+Observer) is not defined/

/** `when` completes "The component failed". */
export function faultOf(bundle: ServerBundle, thrown: unknown, when: string): ComponentFault {
  // An error of another realm is no instance of this one's `Error`.
  const { message = String(thrown), stack } = Object(thrown) as Partial<Error>
  const fix = browserOnly.test(message)
    ? 'The build runs it too, without a browser. Use that only in useEffect or an event handler, and load a package that needs it there with import().'
    : 'The build runs it for a guest. Make it work without a session or a browser.'
  const cause = message.split('\n')[0]?.replace(/\.$/, '')
  return { ...placeOf(bundle, stack), message: `The component failed ${when}: ${cause}. ${fix}` }
}
