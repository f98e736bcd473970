import { dirname, join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { InputError } from '#contract/input-error.ts'
import { packageRoot } from '#integration/paths.ts'

const entry = '\0adapter'

const entryCode = (file: string) => `
  import adapter from ${JSON.stringify(file)}
  import { adapt } from ${JSON.stringify(join(packageRoot, 'src/gateway/adapt.ts'))}
  export { adapter }
  export const exchange = adapt(adapter)`

/** The bundler's own report draws the source in a box; a fault is one line. */
function reasonOf(error: Error & { errors?: Error[] }): string {
  const report = stripVTControlCharacters(error.errors?.[0]?.message ?? error.message)
  if (/"default" is not exported[\s\S]*0adapter:/.test(report)) return 'it has no default export'
  const garbled = report.includes('valid UTF-8') && /Could not load (\S+)/.exec(report)?.[1]
  if (garbled) return `${garbled} is not saved as UTF-8`
  const place = /\[ (\S+:\d+:\d+) \]/.exec(report)?.[1]
  const reason = report.split('\n')[0]?.replace(/^(\[\w+\] )?(Error: |Warning: )?|\.$/g, '')
  return place ? `${reason} (${place})` : `${reason}`
}

/** The adapter and all that it imports as one module, an `AdapterBundle`, for browsers and Node. */
export async function bundleAdapter(file: string): Promise<string> {
  // Slow to load, and most brands have no adapter.
  const { build } = await import('rolldown')
  const { output } = await build({
    input: entry,
    cwd: dirname(file),
    platform: 'browser',
    tsconfig: false,
    transform: { target: ['safari16.4', 'chrome111'] },
    plugins: [
      {
        name: 'lobbykit:adapter-entry',
        resolveId: (id) => (id === entry ? id : null),
        load: (id) => (id === entry ? entryCode(file) : null),
      },
    ],
    // The bundler would leave such an import for the browser to fail on.
    onLog: (level, log, handle) => handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log),
    write: false,
    output: { format: 'es', minify: true, codeSplitting: false },
  }).catch((error: Error) => {
    throw new InputError(reasonOf(error))
  })
  return output[0].code
}

/** An address from which this process can import the bundled adapter. */
export async function adapterAddress(file: string): Promise<string> {
  // Stack traces would otherwise quote the whole address on every line.
  const code = `${await bundleAdapter(file)}\n//# sourceURL=gateway-adapter`
  return `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`
}
