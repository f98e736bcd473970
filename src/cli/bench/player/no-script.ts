import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { sendCompressed } from '#cli/server/compress.ts'
import type { Handler } from '#cli/server/listen.ts'
import { type Listener, listen } from '#cli/server/listen.ts'

/**
 * The page without any script or hint to load one. It is given the attributes that the head script
 * would have set, so that it shows the same screen.
 */
export function withoutScripts(html: string, isMember: boolean): string {
  const attributes = `data-theme="dark" data-query${isMember ? ' data-adult data-signed-in' : ''}`
  return html
    .replace(/<script\b.*?<\/script>|<link rel="modulepreload"[^>]*>/gs, '')
    .replace('<html', `<html ${attributes}`)
}

/** Serves `path` without scripts, and leaves every other address to `site`. */
export async function serveWithoutScripts(
  { root, site }: { root: string; site: Handler },
  path: string,
  isMember: boolean,
): Promise<Listener> {
  const html = withoutScripts(await readFile(join(root, path, 'index.html'), 'utf8'), isMember)
  return listen((request, response) => {
    if (request.url !== path) return site(request, response)
    response.setHeader('content-type', 'text/html; charset=utf-8')
    return sendCompressed(request, response, Buffer.from(html))
  })
}
