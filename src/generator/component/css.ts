import { hash } from 'node:crypto'
import { dirname } from 'node:path'
import { bundleAsync, type CSSModuleExports, type ErrorLocation } from 'lightningcss'
import { errorAt } from '#generator/config/fault.ts'
import { quote } from '#generator/config/wording.ts'
import { BundleError, readSource, type Sources } from './sources.ts'

/** Safari 16.4 and Chrome 111, with the major version in the third byte. */
const targets = { safari: 0x100400, ios_saf: 0x100400, chrome: 111 << 16 }

const isAddress = (url: string) => /^([a-z]+:|\/|#)/i.test(url)

function classesOf(exports: CSSModuleExports): Record<string, string> {
  const entries = Object.entries(exports).map(([local, { name, composes }]) => [
    local,
    [name, ...composes.map((it) => it.name)].join(' '),
  ])
  // The compiler gives them in no fixed order.
  return Object.fromEntries(entries.sort())
}

/** A stylesheet with what it imports, and the names of its classes if it is a CSS module. */
export async function compileCss(file: string, sources: Sources) {
  // Two components may each have a `style.module.css`, and no path may show in the output.
  const own = hash('sha256', await readSource(file, sources)).slice(0, 4)
  let fault: unknown
  // What a resolver throws comes back from the compiler as a bare message.
  const keep = (error: unknown): never => {
    fault ??= error
    throw error
  }
  const { code, exports, dependencies } = await bundleAsync({
    filename: file,
    projectRoot: dirname(file),
    minify: true,
    targets,
    cssModules: file.endsWith('.module.css') && { pattern: `c${own}[hash]_[local]` },
    analyzeDependencies: true,
    resolver: {
      read: (path) => readSource(path, sources).catch(keep),
      resolve: (name, from) => sources.resolve(name, from).catch(keep),
    },
  }).catch((error: Error & { fileName?: string; loc?: ErrorLocation }) => {
    const { line, column } = error.loc ?? {}
    const message = `The stylesheet cannot be read: ${error.message.replace(/\.$/, '')}. Correct it.`
    throw fault ?? new BundleError(errorAt({ file: error.fileName || file, line, column }, message))
  })

  let css = Buffer.from(code).toString()
  for (const it of dependencies ?? []) {
    if (it.type !== 'url') continue
    const [, name = '', rest] = /^([^?#]*)(.*)$/s.exec(it.url) ?? []
    const address = isAddress(it.url)
      ? it.url
      : (await sources.addressOf(await sources.resolve(name, it.loc.filePath))) + rest
    css = css.replaceAll(quote(it.placeholder), () => JSON.stringify(address))
  }
  return { css, classes: exports ? classesOf(exports) : undefined }
}
