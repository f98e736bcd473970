import { join } from 'node:path'
import shapes from 'lucide-static/icon-nodes.json' with { type: 'json' }
import type { Plugin } from 'vite'
import { packageRoot } from './paths.ts'

/**
 * Makes `virtual:icon/<name>` a view of Lucide's icon of that name, from the set's published data.
 * Each icon is a module of its own, so a screen loads only those that it shows.
 */
export function icons(): Plugin {
  const view = JSON.stringify(join(packageRoot, 'src/ui/icon.tsx'))
  return {
    name: 'lobbykit:icons',
    resolveId: { filter: { id: /^virtual:icon\// }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0virtual:icon\// },
      handler(id) {
        const name = id.slice(id.indexOf('/') + 1)
        if (!Object.hasOwn(shapes, name)) this.error(`Lucide has no icon named "${name}".`)
        const data = JSON.stringify(shapes[name as keyof typeof shapes])
        return `import { createIcon } from ${view}
          export default /* @__PURE__ */ createIcon('${name}', ${data})`
      },
    },
  }
}
