import { hash } from 'node:crypto'
import { join, relative } from 'node:path'
import shapes from 'lucide-static/icon-nodes.json' with { type: 'json' }
import type { Plugin } from 'vite'
import { packageRoot } from './paths.ts'

/**
 * Makes `virtual:icon/<name>` a view of Lucide's icon of that name, from the set's published data.
 * Each importer gets a module of its own for it, so a screen loads only the icons that it shows. A
 * shared module would become a file of its own, which costs more than the copies do. The server
 * has no use for copies.
 */
export function icons(): Plugin {
  const view = JSON.stringify(join(packageRoot, 'src/ui/icon.tsx'))
  return {
    name: 'lobbykit:icons',
    resolveId: {
      filter: { id: /^virtual:icon\// },
      handler: (id, importer = '', { ssr }) =>
        ssr ? `\0${id}` : `\0${id}/${hash('sha1', relative(packageRoot, importer)).slice(0, 8)}`,
    },
    load: {
      filter: { id: /^\0virtual:icon\// },
      handler(id) {
        const [, name = ''] = id.split('/')
        if (!Object.hasOwn(shapes, name)) this.error(`Lucide has no icon named "${name}".`)
        const data = JSON.stringify(shapes[name as keyof typeof shapes])
        return `import { createIcon } from ${view}
          export default /* @__PURE__ */ createIcon('${name}', ${data})`
      },
    },
  }
}
