import { statSync } from 'node:fs'
import { join } from 'node:path'
import { unescape as decode } from 'node:querystring'
import { routeNames } from '#contract/routes.ts'
import { spellingsOf } from '#generator/emit/aliases.ts'
import {
  type Manifest,
  manifestFile,
  type Redirect,
  readManifest,
} from '#generator/emit/manifest.ts'
import { pathKey, withQuery } from '#generator/redirects/rules.ts'
import type { Sandbox } from '#sandbox/sandbox.ts'
import { type Handler, listen, sendText } from './listen.ts'
import { sandboxHandler } from './sandbox-handler.ts'
import { webRoot } from './web-root.ts'

interface Site {
  /** The brand's built folder. */
  root: string
  /** Answers `/wps`. */
  gateway: Handler
  /** Answers `/sandbox`, for a brand that runs on it. */
  sandbox?: Handler
  /** Other origins that may show it in a frame. */
  framedBy?: string[]
}

function parseTarget(target = '') {
  const url = URL.parse(target.startsWith('/') ? `http://site${target}` : target)
  if (!url) return undefined
  const { pathname, search } = url
  // This decoder leaves a stray `%` as it is. A doubled slash at the start of a redirect would
  // name another host.
  return { path: decode(pathname).replace(/\/+/g, '/'), pathname, search }
}

const spellings = spellingsOf(routeNames)

/** Where an address that is no file may lead, best first: its page in any letter case, or home. */
function destinations(path: string): string[] {
  const folder = path.toLowerCase().replace(/\/?$/, '/')
  const roots = [/^\/m\/[\w-]+\//.exec(folder)?.[0], '/m/'].filter((root) => root !== undefined)
  return roots.flatMap((root) => {
    const rest = folder.slice(root.length)
    // A brand's own pages are in lower case.
    const page = folder.startsWith(root) && (spellings[rest] ?? rest)
    return [...(page ? [root + page] : []), root + spellings['']]
  })
}

const isUnder = (path: string, prefix: string) => `${path}/`.startsWith(`${prefix}/`)
const namesFile = (path: string) => /\.(?!html?$)[a-z][a-z\d]*$|^\/m\/_/i.test(path)

export type BackEnd = Pick<Site, 'gateway' | 'sandbox'>

interface Files extends ReturnType<typeof webRoot> {
  ownRedirects(): Redirect[] | Promise<Redirect[]>
}

/** Serves a brand's files the way a well set-up static host does. */
export function hostHandler(files: Files, { gateway, sandbox }: BackEnd): Handler {
  return async (request, response) => {
    const target = parseTarget(request.url)
    if (!target) return sendText(response, 400, 'Malformed address')
    const { path, pathname, search } = target
    // As it was written, since the console's lock judges that too.
    if (isUnder(pathname, '/sandbox')) {
      return sandbox ? sandbox(request, response) : sendText(response, 404, 'Not found')
    }
    request.url = pathname + search
    if (isUnder(pathname, '/wps')) return gateway(request, response)
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return sendText(response.setHeader('allow', 'GET, HEAD'), 405, 'Method not allowed')
    }

    const key = pathKey(path)
    const moved = (await files.ownRedirects()).find(({ from }) => pathKey(from) === key)
    if (moved) {
      // Not kept, or a browser would remember it for whatever is served on this port next.
      const headers = { location: withQuery(moved.to, search), 'cache-control': 'no-store' }
      return void response.writeHead(301, headers).end()
    }

    const file = path.endsWith('/') ? `${path}index.html` : path
    if (files.has(file)) return files.send(request, response, file)

    const redirect = (to: string) =>
      response.writeHead(302, { location: encodeURI(to) + search }).end()
    if (files.has(`${path}/index.html`)) return redirect(`${path}/`)

    const page = destinations(path).find((each) => files.has(`${each}index.html`))
    return page && !namesFile(path) ? redirect(page) : sendText(response, 404, 'Not found')
  }
}

/** A web root's manifest, which is read again once a rebuild has replaced it. */
function currentManifest(root: string): () => Promise<Manifest> {
  let kept: { stamp: string; manifest: Manifest } | undefined
  return async () => {
    const { ino, ctimeNs, size } = statSync(join(root, manifestFile), { bigint: true })
    const stamp = [ino, ctimeNs, size].join()
    if (kept?.stamp !== stamp) kept = { stamp, manifest: await readManifest(root) }
    return kept.manifest
  }
}

/** Serves one built brand. */
export function siteHandler({ root, framedBy = [], ...backEnd }: Site): Handler {
  const manifest = currentManifest(root)
  const files = webRoot(root, async () => {
    const { csp } = await manifest()
    return `${csp}; frame-ancestors ${["'self'", ...framedBy].join(' ')}`
  })
  const ownRedirects = async () => (await manifest().catch(() => undefined))?.ownRedirects ?? []
  return hostHandler({ ...files, ownRedirects }, backEnd)
}

/** One built brand on a free loopback port, with a sandbox for its gateway even if it is live. */
export async function localSite(root: string, sandbox: Pick<Sandbox, 'fetch'>) {
  const handler = sandboxHandler(sandbox)
  const { port, close } = await listen(siteHandler({ root, gateway: handler, sandbox: handler }))
  return { origin: `http://127.0.0.1:${port}`, close }
}
