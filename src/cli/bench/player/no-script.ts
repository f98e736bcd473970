import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'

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

/** Writes a page's copy without scripts into the built site, and gives its path. */
export async function copyWithoutScripts(root: string, path: string, isMember: boolean) {
  const html = await readFile(join(root, path, 'index.html'), 'utf8')
  const copy = `${path}no-script-${isMember ? 'member' : 'guest'}/`
  await mkdir(join(root, copy), { recursive: true })
  await writeFile(join(root, copy, 'index.html'), withoutScripts(html, isMember))
  return copy
}
