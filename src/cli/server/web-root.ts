import { realpathSync, statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { join, sep } from 'node:path'
import sirv from 'sirv'
import { assetsFolder } from '#integration/paths.ts'
import { acceptedEncodings, sendCompressed } from './compress.ts'
import { sendText } from './listen.ts'

const hidden = /\/\.(?!well-known\/)|\\/
const packedAs = { br: '.br', gzip: '.gz' }

/** Files are looked up on each request, so a rebuild shows at once. */
export function webRoot(root: string, policy: () => Promise<string>) {
  const files = sirv(root, { dev: true, etag: true, brotli: true, gzip: true, extensions: [] })

  function has(path: string): boolean {
    if (hidden.test(path)) return false
    try {
      // A link is judged again by where it leads.
      const [folder, file] = [realpathSync(root), realpathSync(join(root, path))]
      const inside = file.slice(folder.length).replaceAll(sep, '/')
      return file.startsWith(folder + sep) && !hidden.test(inside) && statSync(file).isFile()
    } catch {
      return false
    }
  }

  async function send(request: IncomingMessage, response: ServerResponse, path: string) {
    response.setHeader('x-content-type-options', 'nosniff')
    if (path.endsWith('.html')) {
      response.setHeader('content-type', 'text/html; charset=utf-8')
      response.setHeader('cache-control', 'no-cache')
      response.setHeader('content-security-policy', await policy())
      return sendCompressed(request, response, await readFile(join(root, path)))
    }
    if (path.startsWith(`/${assetsFolder}/`)) {
      response.setHeader('cache-control', 'public, max-age=31536000, immutable')
      // Lets a preview stand in for `cdn.assetHost`: modules load across origins only with this.
      response.setHeader('access-control-allow-origin', '*')
    }
    // sirv gets only paths and packed copies that were checked, and no header it misreads: it
    // ignores `q=0`, and throws on a range that ends before it starts.
    request.url = encodeURI(path)
    request.headers['accept-encoding'] = acceptedEncodings(request)
      .filter((encoding) => has(path + packedAs[encoding]))
      .join()
    request.headers.range = undefined
    files(request, response, () => sendText(response, 404, 'Not found'))
  }

  return { has, send }
}
