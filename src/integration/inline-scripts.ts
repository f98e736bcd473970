import { readFile } from 'node:fs/promises'
import { minify, type Plugin } from 'vite'

/** A script imported as text is there to be inlined in every page, so it goes without comments. */
export function minifyInlineScripts(): Plugin {
  return {
    name: 'lobbykit:inline-scripts',
    enforce: 'pre',
    load: {
      filter: { id: /\.js\?raw$/ },
      async handler(id) {
        const file = id.slice(0, -'?raw'.length)
        const { code, errors } = await minify(file, await readFile(file, 'utf8'), {
          compress: { target: 'es2022' },
        })
        if (errors[0]) this.error(`${file}: ${errors[0].message}`)
        return `export default ${JSON.stringify(code.trim())}`
      },
    },
  }
}
