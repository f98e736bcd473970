import { join } from 'node:path'
import { build } from 'rolldown'
import type { Plugin } from 'vite'
import { packageRoot } from './paths.ts'

const NAME = 'virtual:head-script'

/** The script that every page has inline, as one small classic script. */
export async function bundleHeadScript() {
  const { output } = await build({
    input: join(packageRoot, 'src/shell/head/main.ts'),
    write: false,
    tsconfig: false,
    transform: { target: 'es2022' },
    output: { format: 'iife', minify: true },
  })
  return output[0]
}

/** Gives that script's text as `virtual:head-script`. */
export function headScript(): Plugin {
  return {
    name: 'lobbykit:head-script',
    resolveId: { filter: { id: new RegExp(`^${NAME}$`) }, handler: () => `\0${NAME}` },
    load: {
      filter: { id: new RegExp(`^\0${NAME}$`) },
      async handler() {
        const { code, moduleIds } = await bundleHeadScript()
        for (const file of moduleIds) this.addWatchFile(file)
        return `export default ${JSON.stringify(code.trim())}`
      },
    },
  }
}
