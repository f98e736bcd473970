import type { ServerResponse } from 'node:http'
import type { Handler } from '#cli/server/listen.ts'
import { studioScript } from '#cli/studio/script.ts'

export const framePath = '/_studio'

/**
 * A page that frames a site from its own origin, and so can steer it for Studio without the site
 * holding any code for that.
 */
export async function sendFramePage(response: ServerResponse, policy: string): Promise<void> {
  const script = await studioScript('frame.ts')
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy,
  })
  response.end(`<!doctype html><html lang="en"><title>Preview</title>
<style>iframe{position:fixed;inset:0;width:100%;height:100%;border:0}iframe[data-next]{opacity:0}</style>
<body><script type="module">${script}</script>`)
}

/** Adds that page to a built site's port. */
export function withStudioFrame(site: Handler, studioOrigins: string[]): Handler {
  return (request, response) =>
    request.url === framePath
      ? sendFramePage(response, `frame-ancestors ${studioOrigins.join(' ')}`)
      : site(request, response)
}
