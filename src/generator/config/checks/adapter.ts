import { InputError } from '#contract/input-error.ts'
import { adapterAddress } from '#generator/adapter/bundle.ts'
import { operationIds } from '#generator/config/calls.ts'
import type { Draft } from '#generator/config/draft.ts'
import type { Fault } from '#generator/config/fault.ts'
import { pathFrom, whyMissing } from '#generator/config/paths.ts'
import { quote, suggest } from '#generator/config/wording.ts'

const parts = ['request', 'response', 'encrypt', 'botCheck']
const isTable = (value: unknown): value is object => typeof value === 'object' && value !== null

/** A misspelt hook would never run, and nothing else would say so. */
function* problemsOf(adapter: unknown): Iterable<string> {
  if (!isTable(adapter)) return yield 'its default export is not an object.'
  for (const [part, value] of Object.entries(adapter)) {
    if (!parts.includes(part)) {
      yield `${quote(part)} is no hook. ${suggest(part, parts, `Use ${parts.join(', ')}.`)}`
    } else if (part === 'encrypt' || part === 'botCheck') {
      if (typeof value !== 'function') yield `${part} is not a function.`
    } else if (isTable(value)) yield* hookProblems(part, value)
    else yield `${part} is not a table of functions by operation id. "*" stands for every call.`
  }
}

function* hookProblems(part: string, hooks: object): Iterable<string> {
  const known = ['*', ...operationIds]
  for (const [id, hook] of Object.entries(hooks)) {
    if (!known.includes(id)) {
      const fix = suggest(id, known, 'The ids are in schemas/gateway.openapi.yaml.')
      yield `${part}.${id} is not a known operation. ${fix}`
    } else if (typeof hook !== 'function') yield `${part}.${id} is not a function.`
  }
}

export async function* checkAdapter({ config, at, error }: Draft): AsyncIterable<Fault> {
  const { adapter: path, encryption } = config.gateway ?? {}
  if (!path) return
  const key = ['gateway', 'adapter']
  const fault = (rest: string) => error(key, `gateway.adapter is ${quote(path)}, ${rest}`)
  const missing = await whyMissing(at(key), path)
  if (missing) return yield fault(missing)
  const { loadAdapter } = await import('#gateway/client.ts')
  try {
    const { adapter } = await loadAdapter(await adapterAddress(pathFrom(at(key), path)))
    for (const problem of problemsOf(adapter)) yield fault(`but ${problem}`)
    if (adapter?.encrypt && encryption === 'jwe') {
      yield fault('but it has its own cipher while gateway.encryption is "jwe". Keep one of them.')
    }
  } catch (cause) {
    yield fault(
      cause instanceof InputError
        ? `but it cannot be bundled: ${cause.message}.`
        : `but importing it failed: ${cause}. Builds run it too, so use the page only in a hook.`,
    )
  }
}
