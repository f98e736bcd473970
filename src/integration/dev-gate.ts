import type { IncomingMessage } from 'node:http'
import { join } from 'node:path'
import { normalizePath, type ViteDevServer } from 'vite'
import { injectedScript } from './astro-internals.ts'
import { packageRoot } from './paths.ts'

const home = normalizePath(join(packageRoot, '/'))

/** The files that a page or a stylesheet can name, from the package's folder. */
const siteFile = /^(public|src\/(core|features|integration|parts|shell|styles|ui))(\/\w[\w.-]*)+$/
const virtualModule = /^\/@(vite\/client|react-refresh|id\/__x00__(virtual|lobbykit):[\w/-]+)$/
/** Vite's marks of a version. Any other query would ask for a file in another form. */
const versionQuery = /^(\?[tv]=\w+(&[tv]=\w+)?)?$/

/**
 * Whether a request may go to Vite: it must be for a file of the site, or for a module that one of
 * them imports. Left to itself, Vite would also serve the files around it, and open an editor.
 */
export async function isForVite(
  { method, url = '' }: IncomingMessage,
  { environments }: ViteDevServer,
): Promise<boolean> {
  const [address = ''] = url.split('?')
  if (method !== 'GET' || !versionQuery.test(url.slice(address.length))) return false
  if (virtualModule.test(address) || injectedScript.test(address)) return true
  try {
    const path = decodeURI(address)
    // On Windows a file's path starts with its drive.
    const file = path.replace(/^\/@(fs|id)(?=\/)/, '').replace(/^\/(?=[a-z]:)/i, '')
    if (file.startsWith(home) && siteFile.test(file.slice(home.length))) return true
    if (!/^\/(@fs|\.astro|node_modules)\//.test(path) || /\/\.\.?\/|[\\%#]/.test(path)) return false
    const module = await environments.client.moduleGraph.getModuleByUrl(
      path + url.slice(address.length),
    )
    return !!module?.importers.size
  } catch {
    return false
  }
}
