import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { packageRoot } from './paths.ts'

const folder = 'lucide-react/dist/esm'
const barrelImport = /^import \{([^}]*)\} from 'lucide-react'$/m

function iconFiles(): Map<string, string> {
  const barrel = createRequire(import.meta.url).resolve(`${folder}/lucide-react.mjs`)
  const lines = readFileSync(barrel, 'utf8').matchAll(/export \{(.*?)\} from '\.\/(icons\/.*?)'/g)
  return new Map(
    [...lines].flatMap(([, names = '', file = '']) =>
      names
        .split(',')
        .map((name): [string, string] => [name.replace('default as', '').trim(), file]),
    ),
  )
}

/**
 * Imports each icon from its own file. Through the package's index, every screen would seem to need
 * the icons of all the others, and the bundler would read the whole set.
 */
export function iconImports(): Plugin {
  const files = iconFiles()
  function direct(binding: string): string {
    const [name = '', local = name] = binding.trim().split(' as ')
    if (!name || name.startsWith('type ')) return ''
    const file = files.get(name)
    if (!file) throw new Error(`lucide-react has no icon "${name}".`)
    return `import ${local} from '${folder}/${file}';`
  }
  return {
    name: 'lobbykit:icon-imports',
    enforce: 'pre',
    transform: {
      filter: { id: /\.tsx?$/, code: 'lucide-react' },
      handler: (code) =>
        code.replace(barrelImport, (_, bindings: string) =>
          bindings.split(',').map(direct).join(''),
        ),
    },
  }
}

const ownRenderer = "import createLucideIcon from '../createLucideIcon.mjs'"

/** Gives each icon our small renderer, and drops its random keys, which do not compress. */
export function leanIcons(): Plugin {
  const renderer = JSON.stringify(join(packageRoot, 'src/ui/icon.tsx'))
  return {
    name: 'lobbykit:lean-icons',
    transform: {
      filter: { id: /\/lucide-react\/dist\/esm\/icons\// },
      handler: (code) =>
        code
          .replace(ownRenderer, () => `import { createIcon as createLucideIcon } from ${renderer}`)
          .replace(/,\s*(?:key: "\w+"|size: 24\b|aliases: \[[^\]]*\])|^__iconData\.node;/gm, '')
          .replace('= createLucideIcon(', '= /* @__PURE__ */ createLucideIcon('),
    },
  }
}
